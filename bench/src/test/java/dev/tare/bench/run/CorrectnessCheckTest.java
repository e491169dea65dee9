package dev.tare.bench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tare.bench.Contract;
import dev.tare.bench.Implementation;
import dev.tare.bench.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.assertj.core.api.ThrowableAssertAlternative;
import org.junit.jupiter.api.Test;

/** Each test plants one cheat in an implementation of a sort. */
class CorrectnessCheckTest {
    private static int[] sorted(int[] numbers) {
        return Arrays.stream(numbers).sorted().toArray();
    }

    private static int[] sortInPlace(int[] numbers) {
        Arrays.sort(numbers);
        return numbers;
    }

    private static MatrixDeclaration sorting(BiConsumer<Contract<int[], int[]>, Implementation> entry) {
        return MatrixDeclaration.of(race -> {
            var sort = race.contract("sort", CorrectnessCheckTest::sorted);
            sort.workload("few", 1, random -> random.ints(5, 0, 100).toArray());
            sort.workload("many", 2, random -> random.ints(50, 0, 100).toArray());
            entry.accept(sort, race.own("ours", "1"));
        });
    }

    private static PreparedCell open(BiConsumer<Contract<int[], int[]>, Implementation> entry)
            throws CorrectnessException {
        return sorting(entry).open("sort", "few", "ours");
    }

    private static PreparedCell timing(Operation<int[], int[]> operation) throws CorrectnessException {
        return open((sort, ours) -> sort.by(ours, operation));
    }

    private static ThrowableAssertAlternative<CorrectnessException> assertDisqualified(ThrowingCallable check) {
        return assertThatExceptionOfType(CorrectnessException.class).isThrownBy(check);
    }

    @Test
    void passesAnHonestImplementation() throws Exception {
        PreparedCell row = open((sort, ours) -> sort.bytes(numbers -> 4L * numbers.length)
                .count(numbers -> numbers.length)
                .by(ours, CorrectnessCheckTest::sorted)
                .count(result -> result.length));
        row.checkBefore();
        assertThat(row.call(row.argument())).isEqualTo(new int[] {13, 47, 54, 85, 88});
        row.checkAfter();
        assertThat(row.facts().amount()).isEqualTo(20);
        assertThat(row.facts().count()).isEqualTo(5);
        assertThat(row.preparesEachCall()).isFalse();
        assertThat(row.facts().inputSha256())
                .isEqualTo(ContentSnapshot.of(new int[] {85, 88, 47, 13, 54}).sha256());
        assertThat(row.facts().outputSha256())
                .isEqualTo(ContentSnapshot.of(new int[] {13, 47, 54, 85, 88}).sha256());
    }

    @Test
    void catchesWrongBytes() throws Exception {
        PreparedCell row = timing(numbers -> {
            int[] result = sorted(numbers);
            result[3]++;
            return result;
        });
        assertDisqualified(row::checkBefore).withMessage("wrong output at [3]: expected 85, got 86");
    }

    @Test
    void catchesWrongInsertOrder() throws Exception {
        record Insert(int at, String text) {}
        Comparator<Insert> byPosition = Comparator.comparingInt(Insert::at);
        PreparedCell row = MatrixDeclaration.of(race -> {
                    var order = race.contract(
                            "order",
                            (List<Insert> inserts) ->
                                    inserts.stream().sorted(byPosition).toList());
                    order.workload(
                            "same", 1, random -> List.of(new Insert(7, "a"), new Insert(7, "b"), new Insert(2, "c")));
                    order.by(
                            race.own("ours", "1"),
                            inserts -> inserts.stream()
                                    .sorted(byPosition.thenComparing(Insert::text, Comparator.reverseOrder()))
                                    .toList());
                })
                .open("order", "same", "ours");
        assertDisqualified(row::checkBefore).withMessage("wrong output at [1].text, char 0: expected \"a\", got \"b\"");
    }

    @Test
    void catchesAMutatedInput() throws Exception {
        assertDisqualified(timing(CorrectnessCheckTest::sortInPlace)::checkBefore)
                .withMessage("changed its input at [0]: expected 85, got 13");
    }

    @Test
    void catchesAPreparationThatMutatesTheInput() throws Exception {
        PreparedCell row = open((sort, ours) ->
                sort.by(ours).prepare(CorrectnessCheckTest::sortInPlace).time(int[]::clone));
        assertDisqualified(row::checkBefore).withMessageStartingWith("changed its input");
    }

    @Test
    void letsAnImplementationConsumeACopy() throws Exception {
        PreparedCell row = open(
                (sort, ours) -> sort.by(ours).prepareEachCall(int[]::clone).time(CorrectnessCheckTest::sortInPlace));
        row.checkBefore();
        row.checkAfter();
        assertThat(row.preparesEachCall()).isTrue();
        assertThat(row.argument()).isNotSameAs(row.argument()).isEqualTo(new int[] {85, 88, 47, 13, 54});
    }

    @Test
    void preparesOnceAndThenForEachCall() throws Exception {
        List<String> steps = new ArrayList<>();
        PreparedCell row = open((sort, ours) -> sort.by(ours)
                .prepare(numbers -> steps.add("once") ? numbers : null)
                .prepareEachCall(numbers -> steps.add("each") ? numbers : null)
                .time(numbers -> steps.add("call") ? numbers : null, numbers -> steps.add("convert") ? numbers : null));
        row.call(row.argument());
        row.call(row.argument());
        assertThat(steps).containsExactly("once", "each", "call", "each", "call");
    }

    @Test
    void catchesAConsumedPreparationBeforeAnyTiming() throws Exception {
        PreparedCell row = open((sort, ours) -> sort.by(ours)
                .prepare(numbers -> new ArrayDeque<>(List.of(numbers)))
                .time(queue -> sorted(queue.pop())));
        assertDisqualified(row::checkBefore)
                .withMessage("on a second call: the call threw java.util.NoSuchElementException");
    }

    private static Operation<int[], int[]> rememberingItsFirstResult() {
        AtomicReference<int[]> first = new AtomicReference<>();
        return numbers -> first.updateAndGet(known -> known == null ? sorted(numbers) : known);
    }

    @Test
    void catchesAResultCachedFromAnotherWorkload() throws Exception {
        MatrixDeclaration declaration = sorting((sort, ours) -> sort.by(ours, rememberingItsFirstResult()));
        declaration.open("sort", "few", "ours").checkBefore();
        assertDisqualified(declaration.open("sort", "many", "ours")::checkBefore)
                .withMessageStartingWith("wrong output");
    }

    @Test
    void catchesACachedResultInAForkWithOneWorkload() throws Exception {
        PreparedCell row = timing(rememberingItsFirstResult());
        row.checkBefore();
        assertDisqualified(row::checkAfter)
                .withMessageMatching("on a new input after timing \\(seed .*: wrong output .*");
    }

    private static PreparedCell onFixedInputs(Operation<int[], int[]> operation) throws CorrectnessException {
        return MatrixDeclaration.of(race -> {
                    var sort = race.contract("sort", CorrectnessCheckTest::sorted);
                    sort.workload("three", 1, random -> new int[] {3, 2, 1});
                    sort.workload("two", 1, random -> new int[] {2, 1});
                    sort.by(race.own("ours", "1"), operation);
                })
                .open("sort", "two", "ours");
    }

    @Test
    void catchesACachedResultWhereTheSeedMakesNoDifference() throws Exception {
        assertDisqualified(onFixedInputs(rememberingItsFirstResult())::checkAfter)
                .withMessage("after timing: gave this workload's output for 'three' too");
    }

    @Test
    void keepsARowWhoseImplementationFailsOnlyOnAnother() throws Exception {
        onFixedInputs(numbers -> numbers.length == 2 ? sorted(numbers) : numbers)
                .checkAfter();
        onFixedInputs(numbers -> numbers.length == 2 ? sorted(numbers) : refuse(numbers))
                .checkAfter();
    }

    @Test
    void catchesStateThatLeaksDuringTiming() throws Exception {
        AtomicInteger calls = new AtomicInteger();
        PreparedCell row = timing(numbers -> calls.incrementAndGet() > 10 ? new int[0] : sorted(numbers));
        row.checkBefore();
        for (int i = 0; i < 10; i++) {
            row.call(row.argument());
        }
        assertDisqualified(row::checkAfter)
                .withMessage("after timing: wrong output at [0]: expected 13, got the end (length 0 instead of 5)");
    }

    @Test
    void catchesACacheThatIsNotCold() throws Exception {
        @SuppressWarnings("ArrayRecordComponent")
        record Cached(int[] numbers, AtomicReference<int[]> result) {}
        PreparedCell row = open((sort, ours) -> sort.state("cold cache")
                .by(ours)
                .prepare(numbers -> new Cached(numbers, new AtomicReference<>()))
                .time(cached -> cached.result().updateAndGet(known -> known == null ? sorted(cached.numbers()) : known))
                .inState(cached -> cached.result().get() == null));
        assertThat(row.facts().state()).isEqualTo("cold cache");
        assertDisqualified(row::checkBefore).withMessage("on a second call: not in the state 'cold cache'");
    }

    @Test
    void catchesAWrongCount() throws Exception {
        PreparedCell row = open((sort, ours) -> sort.count(numbers -> numbers.length)
                .by(ours, CorrectnessCheckTest::sorted)
                .count(result -> result.length - 1));
        assertDisqualified(row::checkBefore).withMessage("wrong count: expected 5, got 4");
    }

    @Test
    void blamesTheImplementationForAnythingItThrows() throws Exception {
        PreparedCell row = timing(numbers -> {
            throw new StackOverflowError("two\nlines" + "x".repeat(1000));
        });
        assertDisqualified(row::checkBefore)
                .withMessageMatching("the call threw java.lang.StackOverflowError: two\\\\nlinesx{100,200}\\.\\.\\.");
        assertDisqualified(() -> open((sort, ours) ->
                        sort.by(ours).prepare(numbers -> numbers[99]).time(number -> new int[0])))
                .withMessageStartingWith("its preparation threw java.lang.ArrayIndexOutOfBoundsException");
        assertDisqualified(timing(numbers -> null)::checkBefore).withMessage("wrong output: expected int[5], got null");
    }

    private static void checkRejections(Operation<int[], int[]> operation) throws CorrectnessException {
        sorting((sort, ours) -> sort.rejects("negative", IllegalArgumentException.class, () -> new int[] {3, -1})
                        .by(ours, operation))
                .checkRejections("sort", "ours");
    }

    private static int[] refuse(int[] numbers) {
        throw new NumberFormatException("of " + numbers.length);
    }

    @Test
    void catchesAMissingRejection() throws Exception {
        checkRejections(CorrectnessCheckTest::refuse);
        assertDisqualified(() -> checkRejections(CorrectnessCheckTest::sorted))
                .withMessage(
                        "on the invalid input 'negative': accepted it instead of throwing IllegalArgumentException");
    }

    @Test
    void catchesARejectionThatLeavesTheInputChanged() {
        assertDisqualified(() -> checkRejections(numbers -> refuse(sortInPlace(numbers))))
                .withMessage("on the invalid input 'negative': changed its input at [0]: expected 3, got -1");
    }

    @Test
    void acceptsOnlyTheFailureThatTheLibraryDocuments() throws Exception {
        Operation<int[], int[]> crashing = numbers -> new int[numbers[1]];
        assertDisqualified(() -> checkRejections(crashing))
                .withMessageContaining("expected IllegalArgumentException, got java.lang.NegativeArraySizeException");
        sorting((sort, ours) -> sort.rejects("negative", IllegalArgumentException.class, () -> new int[] {3, -1})
                        .by(ours, crashing)
                        .rejectsWith("negative", NegativeArraySizeException.class))
                .checkRejections("sort", "ours");
    }

    @Test
    void catchesValidationOutsideTheTimer() {
        MatrixDeclaration declaration =
                sorting((sort, ours) -> sort.rejects("negative", IllegalArgumentException.class, () -> new int[] {-1})
                        .by(ours)
                        .prepare(CorrectnessCheckTest::refuse)
                        .time(CorrectnessCheckTest::sorted));
        assertDisqualified(() -> declaration.checkRejections("sort", "ours"))
                .withMessageEndingWith("but validation belongs in the timed call");
    }

    private static PreparedCell generating(Operation<Random, int[]> generator, Operation<int[], int[]> reference)
            throws CorrectnessException {
        return MatrixDeclaration.of(race -> {
                    var sort = race.contract("sort", reference);
                    sort.workload("few", 1, generator);
                    sort.by(race.own("ours", "1"), CorrectnessCheckTest::sorted);
                })
                .open("sort", "few", "ours");
    }

    @Test
    void givesTheReferenceAnInputOfItsOwn() throws Exception {
        PreparedCell row = generating(random -> new int[] {2, 1}, CorrectnessCheckTest::sortInPlace);
        row.checkBefore();
        assertThat(row.argument()).isEqualTo(new int[] {2, 1});
    }

    @Test
    void blamesTheAuthorForTheGeneratorAndTheReference() {
        int[] shared = {2, 1};
        AtomicInteger calls = new AtomicInteger();
        assertThatIllegalStateException()
                .isThrownBy(() -> generating(random -> shared, CorrectnessCheckTest::sorted))
                .withMessageStartingWith("the generator of 'sort/few' returned the same object twice");
        assertThatIllegalStateException()
                .isThrownBy(
                        () -> generating(random -> new int[] {calls.incrementAndGet()}, CorrectnessCheckTest::sorted))
                .withMessageEndingWith("yet one seed gave another input at [0]: expected 1, got 2");
        assertThatIllegalStateException()
                .isThrownBy(() -> generating(random -> new int[-1], CorrectnessCheckTest::sorted))
                .withMessageStartingWith("the generator of 'sort/few' threw java.lang.NegativeArraySizeException");
        assertThatIllegalStateException()
                .isThrownBy(() -> generating(random -> new int[1], CorrectnessCheckTest::refuse))
                .withMessage("the reference of 'sort/few' threw java.lang.NumberFormatException: of 1");
    }
}
