package standin;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Starts a solution's main class, and tells bridgegame what it does. */
public final class Main extends Thread {
    private static PrintStream out;
    private static PrintStream err;

    public static void main(String[] args) throws Throwable {
        System.setOut(out = new Output(FileDescriptor.out));
        System.setErr(err = new Output(FileDescriptor.err));
        System.setIn(new java.io.BufferedInputStream(new Input()));
        Runtime.getRuntime().addShutdownHook(new Main());
        tell(err, "watches", "", "");
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Tells of a call, with the solution's own frame. */
    public static void tell(String kind, String detail) {
        tell(err, kind, detail, ownFrame(new Throwable().getStackTrace()));
    }

    // Joining strings with + would cost each start some 20 ms.
    private static void tell(PrintStream stream, String kind, String detail, String frame) {
        stream.print(String.join("\t", "\u001b_standin", kind, detail, frame).concat("\u001b\\"));
        stream.flush();
    }

    private static String ownFrame(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            String name = frame.getClassName();
            if (frame.getModuleName() == null && !name.startsWith("standin.") && !name.startsWith("camp.") && !name.startsWith("kotlin.")) {
                return frame.toString();
            }
        }
        return "";
    }

    /** As the JVM ends, a thread that asked for that is still in the call. */
    @Override
    public void run() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit")) {
                    tell(err, "calls-exit", "", ownFrame(stack));
                }
            }
        }
    }

    /** Behind a buffer, it is read only when the solution has no input left. */
    private static final class Input extends FileInputStream {
        Input() {
            super(FileDescriptor.in);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            boolean byLibrary = false;
            for (StackTraceElement frame : new Throwable().getStackTrace()) {
                byLibrary |= frame.getClassName().startsWith("camp.");
            }
            if (!byLibrary) {
                tell("reads-itself", "");
            }
            tell(out, "waits", "", "");
            tell(err, "waits", "", "");
            return super.read(bytes, offset, length);
        }
    }

    private static final class Output extends PrintStream {
        Output(FileDescriptor descriptor) {
            super(new FileOutputStream(descriptor), true, java.nio.charset.StandardCharsets.UTF_8);
        }

        @Override
        public void println(Object value) {
            if (value instanceof Throwable) {
                tell("prints-error", "");
            }
            super.println(value);
        }
    }
}
