package standin;

import camp.nextstep.edu.missionutils.Console;
import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;

/** Starts a solution's main class, and watches its input, its output and its end. */
public final class Main extends Thread {
    public static void main(String[] args) throws Throwable {
        System.setOut(new PrintStream(new Output(Events.OUT, "prints"), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new Output(Events.ERR, "warns"), true, StandardCharsets.UTF_8));
        System.setIn(new BufferedInputStream(new Input()));
        Runtime.getRuntime().addShutdownHook(new Main());
        Events.write(Events.OUT, "watches", "");
        try {
            mainOf(args[0]).invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Returns the method that the java command would start. Where there is none, it ends as that command does. */
    private static Method mainOf(String application) {
        try {
            Method main = Class.forName(application, false, Main.class.getClassLoader()).getMethod("main", String[].class);
            if (Modifier.isStatic(main.getModifiers())) {
                main.setAccessible(true);
                return main;
            }
        } catch (ClassNotFoundException | NoClassDefFoundError | NoSuchMethodException missing) {
            // That is told below.
        }
        Events.write(Events.OUT, "lacks-main", "");
        System.err.println("Error: Main method not found in class ".concat(application));
        Runtime.getRuntime().halt(1);
        return null;
    }

    /** As the JVM ends, a thread that asked for that is still in the call. */
    @Override
    public void run() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            tellIfExits(stack);
        }
    }

    static boolean tellIfExits(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit")) {
                Events.write(Events.OUT, "calls-exit", "", stack);
                return true;
            }
        }
        return false;
    }

    /** Tells of a read of the input, and whether it went past the library. */
    static void tellRead() {
        StackTraceElement[] stack = new Throwable().getStackTrace();
        boolean byLibrary = false;
        for (StackTraceElement frame : stack) {
            byLibrary |= frame.getClassName().equals(Console.class.getName());
        }
        if (!byLibrary) {
            Events.write(Events.OUT, "reads-itself", "", stack);
        }
        Events.write(Events.OUT, "reads", "", stack);
    }

    /** Behind a buffer, it is read only when the solution has no input left. */
    private static final class Input extends FileInputStream {
        Input() {
            super(FileDescriptor.in);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            tellRead();
            Events.tellWait();
            return super.read(bytes, offset, length);
        }
    }

    /** Tells of each call that begins a line. A board may be printed a character at a time. */
    private static final class Output extends FilterOutputStream {
        private final String kind;
        private boolean beginsLine = true;

        Output(OutputStream stream, String kind) {
            super(stream);
            this.kind = kind;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (length == 0) {
                return;
            }
            if (beginsLine) {
                Events.tell(out, kind, "");
            }
            beginsLine = bytes[offset + length - 1] == '\n';
            out.write(bytes, offset, length);
        }
    }
}
