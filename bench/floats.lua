local inside = 0
for row = 0, 299 do
  for column = 0, 299 do
    local cx, cy = column / 100.0 - 2.0, row / 100.0 - 1.5
    local x, y, n = 0.0, 0.0, 0
    while n < 100 do
      if x * x + y * y > 4.0 then break end
      x, y = x * x - y * y + cx, 2.0 * x * y + cy
      n = n + 1
    end
    if n == 100 then inside = inside + 1 end
  end
end
print(inside // 100)
