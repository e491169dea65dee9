#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static const long steps = 24000;
static unsigned char block[65536];

int main(int argc, char **argv) {
    int input = argc == 2 ? open(argv[1], O_RDONLY) : -1;
    if (input < 0) return 1;
    unsigned long hash = 0;
    for (long size; (size = read(input, block, sizeof block)) > 0;) {
        for (long i = 0; i < steps && i < size; i++) hash = (hash ^ block[i]) * 1099511628211;
    }
    printf("%lx\n", hash);
}
