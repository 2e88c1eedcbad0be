local primes = 0
for pass = 1, 10 do
  local composite = {}
  for i = 1, 100000 do composite[i] = 0 end
  for i = 2, 99999 do
    if composite[i + 1] == 0 then
      for j = i + i + 1, 100000, i do composite[j] = 1 end
    end
  end
  for _, flag in ipairs(composite) do
    if flag == 0 then primes = primes + 1 end
  end
end
print(primes)
