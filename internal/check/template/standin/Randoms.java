package camp.nextstep.edu.missionutils;

import java.util.ArrayList;
import java.util.List;
import standin.TemplateTest;

/**
 * The stand-in for the library's draws. It refuses what the real one refuses. While the template's
 * test has mocked it, only pickNumberInRange gives numbers, and the others give 0 or an empty list.
 */
public class Randoms {
    private static final String BITS = System.getenv("BRIDGEGAME_BITS");
    private static int used;

    private Randoms() {
    }

    public static int pickNumberInRange(final int startInclusive, final int endInclusive) {
        if (TemplateTest.mocksRandoms()) {
            return TemplateTest.nextNumber();
        }
        demandRange(startInclusive, endInclusive);
        int result = startInclusive + below(endInclusive - startInclusive + 1);
        standin.Events.tell("draws", String.join(" ", String.valueOf(startInclusive), String.valueOf(endInclusive), String.valueOf(result)));
        standin.Events.countDraw();
        return result;
    }

    public static int pickNumberInList(final List<Integer> numbers) {
        standin.Events.countDraw();
        if (TemplateTest.mocksRandoms()) {
            return 0;
        }
        demand(!numbers.isEmpty(), "the list must not be empty");
        return numbers.get(below(numbers.size()));
    }

    public static List<Integer> pickUniqueNumbersInRange(final int startInclusive, final int endInclusive, final int count) {
        if (TemplateTest.mocksRandoms()) {
            return shuffle(List.of());
        }
        demandRange(startInclusive, endInclusive);
        demand(0 <= count && count <= endInclusive - startInclusive + 1, "the count must be from 0 to the size of the range");
        List<Integer> all = new ArrayList<>();
        while (all.size() <= endInclusive - startInclusive) {
            all.add(startInclusive + all.size());
        }
        return shuffle(all).subList(0, count);
    }

    public static <T> List<T> shuffle(final List<T> list) {
        standin.Events.countDraw();
        if (TemplateTest.mocksRandoms()) {
            return new ArrayList<>();
        }
        List<T> left = new ArrayList<>(list);
        List<T> shuffled = new ArrayList<>();
        while (!left.isEmpty()) {
            shuffled.add(left.remove(below(left.size())));
        }
        return shuffled;
    }

    /** A draw takes as many of the dictated bits as its range needs. */
    private static int below(int size) {
        long n = 0;
        for (long reach = 1; reach < size; reach *= 2) {
            n = 2 * n + BITS.charAt(used++ % BITS.length()) - '0';
        }
        return (int) (n % size);
    }

    private static void demandRange(int least, int most) {
        demand(least <= most, "the start of the range must not be past its end");
        demand(most < Integer.MAX_VALUE && (long) most - least < Integer.MAX_VALUE, "the range is too large");
    }

    private static void demand(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
