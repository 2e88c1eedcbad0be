local abs, floor, ceil, sqrt = math.abs, math.floor, math.ceil, math.sqrt
local total = 0
for i = 0, 999999 do
  local dx, dy = abs(i % 200 - 100), abs(i % 77 - 38)
  total = total + floor(sqrt(dx * dx + dy * dy)) + ceil(dx / 4.0)
end
print(total)
