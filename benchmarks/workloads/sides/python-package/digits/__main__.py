from digits.sums import digit_sum

steps = 25000

print(sum(digit_sum(100000 + i) for i in range(steps)))
