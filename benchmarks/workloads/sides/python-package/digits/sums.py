def digit_sum(number: int) -> int:
    total = 0
    while number:
        total += number % 10
        number //= 10
    return total
