local hostile, ticks, greetings = 0, 0, 0
local function on_idle()
  ticks = ticks + 1
  if hostile ~= 0 then hostile = hostile - 1 end
end
local function on_look()
  if hostile ~= 0 then return 0 end
  greetings = greetings + 1
  return 1
end
local function on_damage(amount)
  if amount > 5 then hostile = 2 end
end
local seen = 0
for i = 0, 999999 do
  on_idle()
  seen = seen + on_look()
  on_damage(i % 7)
end
print(ticks .. " " .. greetings .. " " .. seen)
