local total = 0
for i = 0, 199999 do
  local line = string.format("item,%05d,", i % 1000) .. "leather armour"
  local fields = {}
  for field in line:gmatch("[^,]+") do fields[#fields + 1] = field end
  total = total + tonumber("1" .. fields[2]) % 7 + #fields[3]:sub(9) + line:byte()
end
print(total)
