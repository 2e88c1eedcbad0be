local names = {"gecko", "radscorpion", "mantis", "floater", "centaur", "molerat", "wanamingo"}
local kills, visits = {}, {}
for i = 0, 999999 do
  local name = names[i % 7 + 1]
  kills[name] = (kills[name] or 0) + 1
  local tile = (i * 31) % 5003 * 200
  visits[tile] = (visits[tile] or 0) + 1
end
print(kills["mantis"] .. " " .. visits[400])
