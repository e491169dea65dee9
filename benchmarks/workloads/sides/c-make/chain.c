#include "collatz.h"

int chain_length(unsigned long start) {
    int length = 1;
    for (unsigned long n = start; n > 1; length++) n = n % 2 ? 3 * n + 1 : n / 2;
    return length;
}
