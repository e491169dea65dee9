public final class Main {
    public static void main(String[] arguments) {
        int steps = 10000000;
        System.out.println(Scrambler.scramble(steps));
    }
}
