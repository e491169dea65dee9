#include <stdio.h>

#include "collatz.h"

static const unsigned long steps = 50000;

int main(void) {
    printf("%d\n", longest_chain(steps));
}
