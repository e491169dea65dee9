final class Scrambler {
    static int scramble(int times) {
        int x = 1;
        for (int i = 0; i < times; i++) {
            x = (x ^ (x >>> 15)) * 1664525 + i;
        }
        return x;
    }
}
