package bridge.board;

import java.util.StringJoiner;

/** The steps of one attempt. From Java 14 on, its name clashes with java.lang.Record. */
public class Record {
    public int cells;
    public boolean fell;
    private final StringJoiner upper = new StringJoiner(" | ", "[ ", " ]\n");
    private final StringJoiner lower = new StringJoiner(" | ", "[ ", " ]\n");

    public void add(boolean up, boolean held) {
        (up ? upper : lower).add(held ? "O" : "X");
        (up ? lower : upper).add(" ");
        cells++;
        fell = !held;
    }

    @Override
    public String toString() {
        return upper.toString() + lower;
    }
}
