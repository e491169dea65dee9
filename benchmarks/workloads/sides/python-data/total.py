import sys

steps = 50000


def total(rows: list[str]) -> int:
    return sum(int(rows[i % len(rows)].split(",")[1]) for i in range(steps))


with open(sys.argv[1]) as prices:
    print(total(prices.readlines()))
