/* work.c with a temper, for the cases that fool a median or an interleaved schedule.
   moody stall USUAL SLOW ONE_IN      does USUAL thousand steps, but SLOW in one run of ONE_IN, at random
   moody cache WARM COLD FILE OWNER   does WARM if OWNER ran last, else COLD; FILE remembers who did
   moody memory MEGABYTES             touches that much memory */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>
#define main work
#include "work.c"
#undef main
static int steps(char *thousands) { return work(2, (char *[]){"work", thousands}); }
int main(int argc, char **argv) {
    if (argc == 5 && !strcmp(argv[1], "stall")) {
        unsigned draw;
        if (getrandom(&draw, sizeof draw, 0) != sizeof draw) return 2;
        return steps(argv[draw % atoi(argv[4]) ? 2 : 3]);
    }
    if (argc == 6 && !strcmp(argv[1], "cache")) {
        char last = 0;
        int file = open(argv[4], O_RDWR | O_CREAT, 0600);
        if (pread(file, &last, 1, 0) < 0 || pwrite(file, argv[5], 1, 0) != 1) return 2;
        return steps(argv[last == argv[5][0] ? 2 : 3]);
    }
    if (argc == 3 && !strcmp(argv[1], "memory")) {
        size_t size = (size_t)atoi(argv[2]) * 1000 * 1000;
        volatile char *memory = malloc(size);
        for (size_t i = 0; i < size; i += 4096) memory[i] = 1;
        return 0;
    }
    return 2;
}
