#include "collatz.h"

int longest_chain(unsigned long starts) {
    int longest = 0;
    for (unsigned long i = 0; i < starts; i++) {
        /* A large offset keeps late chains as long as early ones, so time is proportional to their number. */
        int length = chain_length(1000000 + i);
        if (length > longest) longest = length;
    }
    return longest;
}
