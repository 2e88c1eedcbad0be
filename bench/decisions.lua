local seed, score = 1, 0
for i = 1, 2000000 do
  seed = (seed * 75 + 74) % 65537
  local quest, karma = seed % 12, seed % 101 - 50
  if quest == 0 then score = score + 1
  elseif quest == 1 and karma > 10 then score = score + 2
  elseif quest == 2 or karma == 0 then score = score + 3
  elseif quest < 6 then
    if karma < -25 then score = score - 1
    elseif karma < 0 and quest ~= 4 then score = score + 5
    elseif karma < 25 then score = score + 7
    else score = score - 2 end
  elseif quest == 6 then score = score + 11
  elseif quest == 7 then score = score - 3
  elseif quest == 8 then score = score + (karma > 0 and 4 or 6)
  elseif quest == 9 then score = score + 1
  else score = score - 1 end
end
print(score)
