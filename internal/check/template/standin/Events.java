package standin;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells bridgegame what the solution does, and from where. The stand-in has no lambda
 * and joins no strings with +, since the first of either costs a start some 20 ms.
 */
public final class Events {
    static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);

    /** A flood must stay quick, so one reply tells only so many events of each kind. */
    private static final int MOST_IN_A_REPLY = 100;
    private static final int MOST_FRAMES = 16;
    private static final Map<String, Integer> TOLD = new HashMap<>();
    /** A bridge has 20 cells at most, so a loop that draws this often between two questions has no end. */
    private static final int MOST_DRAWS = 10_000;
    private static int draws;

    private Events() {
    }

    /** Tells of the current call. */
    public static void tell(String kind, String detail) {
        tell(OUT, kind, detail);
    }

    static synchronized void tell(OutputStream stream, String kind, String detail) {
        int times = TOLD.getOrDefault(kind, 0) + 1;
        TOLD.put(kind, times);
        if (times <= MOST_IN_A_REPLY) {
            write(stream, kind, detail, new Throwable().getStackTrace());
        }
    }

    /** The wait is told on both streams, so that all that was printed on each comes before it. */
    static synchronized void tellWait() {
        beginReply();
        write(OUT, "waits", "");
        write(ERR, "waits", "");
    }

    static synchronized void beginReply() {
        TOLD.clear();
        draws = 0;
    }

    public static void countDraw() {
        if (++draws >= MOST_DRAWS) {
            runAway("draws");
        }
    }

    /** Ends a loop that has shown itself to be endless. No catch of the solution can stop that. */
    public static void runAway(String calls) {
        tell("runs-away", calls);
        TemplateTest.abandonPart();
        Runtime.getRuntime().halt(1);
    }

    /** Passes on the frames that are not the JDK's. Bridgegame knows the solution's files, and picks its own. */
    static void write(OutputStream stream, String kind, String detail, StackTraceElement... stack) {
        StringBuilder event = new StringBuilder("\u001b_standin\t").append(kind).append('\t').append(detail);
        int frames = 0;
        for (StackTraceElement frame : stack) {
            if (frame.getModuleName() == null && frames++ < MOST_FRAMES) {
                event.append('\t').append(frame.getClassName()).append('.').append(frame.getMethodName())
                        .append('(').append(frame.getFileName()).append(':').append(frame.getLineNumber()).append(')');
            }
        }
        try {
            stream.write(event.append("\u001b\\").toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            // Nobody is listening any more.
        }
    }
}
