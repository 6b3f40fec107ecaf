package standin;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.StringJoiner;

/**
 * Asks a solution the three things that the template's own test asks. It tells what came
 * of each, and bridgegame judges that. Where that test would not compile, this one tells
 * what it lacks.
 */
public final class TemplateTest implements InvocationHandler {
    private static boolean isKotlin;

    private final List<Integer> numbers = new ArrayList<>(List.of(1, 0, 0));

    public static void main(String[] args) throws IOException {
        InputStream bridgegame = System.in;
        System.setIn(new ByteArrayInputStream(new byte[] {'a'})); // Only the last part reads it.
        Main.watchOutput();
        isKotlin = args[0].endsWith("Kt");
        for (int part = 1; part <= 3; part++) {
            try {
                ask(part, Class.forName(args[0], false, TemplateTest.class.getClassLoader()));
            } catch (Lack lack) {
                Events.write(Events.OUT, "lacks", lack.getMessage());
            } catch (InvocationTargetException thrown) {
                tellThrown(thrown.getCause());
            } catch (Throwable thrown) {
                tellThrown(thrown);
            }
            Events.tellWait();
            bridgegame.read();
        }
    }

    private static void ask(int part, Class<?> application) throws Throwable {
        if (part == 1) {
            makesBridge();
        } else if (part == 2) {
            hasMain(application);
        } else {
            refuses(application);
        }
    }

    private static void makesBridge() throws ReflectiveOperationException, Lack {
        Class<?> maker = classNamed("bridge.BridgeMaker");
        Class<?> generator = classNamed("bridge.BridgeNumberGenerator");
        if (!generator.isInterface()) {
            throw new Lack("interface BridgeNumberGenerator");
        }
        Constructor<?> constructor = (Constructor<?>) callable(maker.getDeclaredConstructors(), maker.getName(), "BridgeMaker(BridgeNumberGenerator)", generator);
        List<Method> methods = new ArrayList<>(List.of(maker.getDeclaredMethods()));
        methods.addAll(List.of(maker.getMethods()));
        Method makeBridge = (Method) callable(methods.toArray(new Method[0]), "makeBridge", "BridgeMaker.makeBridge(int)", int.class, Integer.class, long.class);
        if (!List.class.isAssignableFrom(makeBridge.getReturnType())) {
            throw new Lack("List<String> makeBridge(int)");
        }
        Object numbers = Proxy.newProxyInstance(generator.getClassLoader(), new Class<?>[] {generator}, new TemplateTest());
        Events.write(Events.OUT, "returns", shown((List<?>) makeBridge.invoke(constructor.newInstance(numbers), 3)));
    }

    /** Answers the calls of the number generator. */
    @Override
    public Object invoke(Object generator, Method method, Object[] arguments) {
        if (!method.getName().equals("generate")) {
            cannotTell();
        }
        return numbers.remove(0);
    }

    /** The games have shown the win. It remains that the test's call of main must compile. */
    private static void hasMain(Class<?> application) throws ReflectiveOperationException, Lack {
        if (isKotlin && !mainNeedsNoArgument(application)) {
            throw new Lack("fun main() {");
        }
        if (declaresCheckedException(application.getMethod("main", String[].class))) {
            throw new Lack("public static void main(String[] args) {");
        }
        Events.write(Events.OUT, "leaves-to-play", "");
    }

    private static boolean mainNeedsNoArgument(Class<?> application) {
        for (Method method : application.getDeclaredMethods()) {
            boolean mayTakeNone = method.getParameterCount() == 0 || method.isVarArgs();
            boolean isCallable = method.getName().equals("main") && mayTakeNone;
            if (isCallable || method.getName().equals("main$default")) {
                return true;
            }
        }
        return false;
    }

    private static void refuses(Class<?> application) throws Throwable {
        try {
            Main.play(application);
        } catch (NoSuchElementException endOfInput) {
            // The template's test lets this one come out of main.
        }
    }

    private static Class<?> classNamed(String name) throws Lack {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException | NoClassDefFoundError missing) {
            throw new Lack(name);
        }
    }

    /** Returns the member that a test in the same package can call with one argument, of one of some types. */
    private static Executable callable(Executable[] members, String name, String wanted, Class<?>... types) throws Lack {
        for (Class<?> type : types) {
            for (Executable member : members) {
                // Kotlin adds its module's name to that of an internal method.
                boolean isNamed = member.getName().equals(name) || member.getName().startsWith(name.concat("$"));
                boolean takesIt = member.getParameterCount() == 1 && member.getParameterTypes()[0].isAssignableFrom(type);
                if (isNamed && takesIt && !Modifier.isPrivate(member.getModifiers()) && !declaresCheckedException(member)) {
                    member.setAccessible(true);
                    return member;
                }
            }
        }
        for (Executable member : members) {
            boolean hasDefaults = isKotlin && member.isSynthetic() && member.getName().startsWith(name);
            boolean takesAnyNumber = member.getName().equals(name) && member.isVarArgs();
            if (hasDefaults || takesAnyNumber) {
                cannotTell();
            }
        }
        throw new Lack(wanted);
    }

    private static boolean declaresCheckedException(Executable member) {
        for (Class<?> thrown : member.getExceptionTypes()) {
            if (!isKotlin && !RuntimeException.class.isAssignableFrom(thrown) && !Error.class.isAssignableFrom(thrown)) {
                return true;
            }
        }
        return false;
    }

    /** Ends with no result, where only a compiler could say what the real test would do. */
    private static void cannotTell() {
        Runtime.getRuntime().halt(0);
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

    private static void tellThrown(Throwable thrown) {
        Events.write(Events.OUT, "throws", oneLine(thrown.toString()), thrown.getStackTrace());
    }

    private static String oneLine(String text) {
        return text.substring(0, Math.min(text.length(), 300)).replace('\n', ' ').replace('\t', ' ').replace('\u001b', ' ');
    }

    /** Names a declaration that the template's test needs, and the solution does not have. */
    private static final class Lack extends Exception {
        Lack(String declaration) {
            super(declaration);
        }
    }
}
