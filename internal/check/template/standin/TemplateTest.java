package standin;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;

/**
 * Asks a solution what the template's own test asks, in the same way and in one JVM. Each argument
 * is a part, as "name:numbers:answers". It tells what came of each, and bridgegame judges that.
 * A part has a thread of its own, so that the next can be asked if it never returns.
 */
public final class TemplateTest extends Thread {
    /** The class that is compiled with the solution, and calls it. */
    public interface Caller {
        List<String> makeBridge();

        void play();
    }

    private static final int MOST_OUTPUT = 4 << 20;
    private static final int LONGEST_PIECE = 2000;

    /** A part that has filled the heap lets go of this, so that there is room to tell of that. */
    private static volatile byte[] spareMemory = new byte[2 << 20];
    private static volatile boolean isExiting;

    private final Caller caller;
    private final String name;
    private final String[] numbers;
    private final String answers;
    private int taken;
    private volatile boolean isAbandoned;

    private TemplateTest(Caller caller, String[] part) {
        this.caller = caller;
        name = part[0];
        numbers = part[1].split(",");
        answers = part[2].replace(',', '\n');
    }

    public static void main(String[] parts) throws Exception {
        Events.write(Events.OUT, "watches", "");
        System.setErr(new PrintStream(new Unread()));
        Runtime.getRuntime().addShutdownHook(new Brake());
        try {
            Caller caller = (Caller) Class.forName("bridge.BridgegameCaller").getConstructor().newInstance();
            for (String part : parts) {
                if (spareMemory != null) { // JUnit too asks no more once memory has run out.
                    new TemplateTest(caller, part.split(":", -1)).ask();
                }
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void ask() throws InterruptedException {
        Capture output = new Capture();
        System.setOut(new PrintStream(output, false, StandardCharsets.UTF_8));
        System.setIn(new Input(answers));
        Events.beginReply();
        Events.write(Events.OUT, "asks", name);
        start();
        do {
            join(20);
        } while (isAlive() && !isAbandoned && !tellIfExits());
        tellCaptured(output.toString(StandardCharsets.UTF_8));
        Events.write(Events.OUT, "has-asked", "");
    }

    /** A look at the stack takes memory, of which the part may leave none, so it waits until exit has been called. */
    private boolean tellIfExits() {
        return isExiting && Main.tellIfExits(getStackTrace());
    }

    @Override
    public void run() {
        try {
            if (name.equals("bridge")) {
                Events.write(Events.OUT, "returns", shown(caller.makeBridge()));
            } else {
                caller.play();
            }
        } catch (OutOfMemoryError full) {
            spareMemory = null;
            tellThrown(full);
        } catch (Throwable thrown) {
            boolean isLetOut = name.equals("refusal") && thrown instanceof NoSuchElementException;
            if (!isLetOut) {
                tellThrown(thrown);
            }
        }
    }

    /** Mockito's mock holds only in the thread that made it. */
    public static boolean mocksRandoms() {
        return currentThread() instanceof TemplateTest && ((TemplateTest) currentThread()).name.equals("win");
    }

    /** Gives the next of the part's numbers. After the last, the mock repeats it, and the generator throws. */
    public static int nextNumber() {
        TemplateTest part = (TemplateTest) currentThread();
        Events.tell("takes-number", "");
        Events.countDraw();
        int next = mocksRandoms() ? Math.min(part.taken++, part.numbers.length - 1) : part.taken++;
        if (next >= part.numbers.length) {
            throw new IndexOutOfBoundsException("the test has no more numbers");
        }
        return Integer.parseInt(part.numbers[next]);
    }

    /** Never returns if the current thread asks a part, and lets the next part begin. */
    static void abandonPart() {
        while (currentThread() instanceof TemplateTest) {
            ((TemplateTest) currentThread()).isAbandoned = true;
            LockSupport.park();
        }
    }

    private static String shown(List<?> bridge) {
        if (bridge == null) {
            return "null";
        }
        StringJoiner sides = new StringJoiner(", ", "[", "]");
        for (Object side : bridge) {
            sides.add(side instanceof String ? String.join((String) side, "\"", "\"") : String.valueOf(side));
        }
        return oneLine(sides.toString());
    }

    /** Tells of the root cause, which a wrapper such as ExceptionInInitializerError only passes on. */
    private static void tellThrown(Throwable thrown) {
        for (int depth = 0; depth < 10 && thrown.getCause() != null; depth++) {
            thrown = thrown.getCause();
        }
        Events.write(Events.OUT, "throws", oneLine(thrown.toString()), thrown.getStackTrace());
    }

    /** Tells each line as it is, with its control characters written as in a URL. */
    private static void tellCaptured(String output) {
        StringBuilder piece = new StringBuilder();
        for (int i = 0; i < output.length(); i++) {
            char c = output.charAt(i);
            if (c < ' ' || c == '%') {
                piece.append('%').append(Character.forDigit(c / 16, 16)).append(Character.forDigit(c % 16, 16));
            } else {
                piece.append(c);
            }
            if (c == '\n' || piece.length() >= LONGEST_PIECE || i == output.length() - 1) {
                Events.write(Events.OUT, "captures", piece.toString());
                piece.setLength(0);
            }
        }
    }

    private static String oneLine(String text) {
        return text.substring(0, Math.min(text.length(), 300)).replace('\n', ' ').replace('\t', ' ').replace('\u001b', ' ');
    }

    /** Hands over all the answers at the first read, as the real test does, and tells of each. */
    private static final class Input extends ByteArrayInputStream {
        Input(String answers) {
            super(answers.getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            for (int i = pos; i < count; i++) {
                if (buf[i] == '\n' || i == count - 1) {
                    Main.tellRead();
                }
            }
            return super.read(bytes, offset, length);
        }
    }

    private static final class Capture extends ByteArrayOutputStream {
        @Override
        public void write(byte[] bytes, int offset, int length) {
            if (size() > MOST_OUTPUT) {
                Events.runAway("prints");
            }
            super.write(bytes, offset, length);
        }
    }

    /** The test does not read standard error, so it is only told who printed there. */
    private static final class Unread extends OutputStream {
        @Override
        public void write(int b) {
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            Events.tell("warns", "");
        }
    }

    /** Keeps a call of System.exit from ending the JVM before the other parts are asked. */
    private static final class Brake extends Thread {
        @Override
        public void run() {
            isExiting = true;
            while (true) {
                LockSupport.park();
            }
        }
    }
}
