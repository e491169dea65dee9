int chain_length(unsigned long start);
int longest_chain(unsigned long starts);
