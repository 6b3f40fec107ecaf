import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/**
 * Writes the outlines of some Java files, by the JDK's own parser. The first argument is the
 * file to write. Bridgegame's template/outline.go describes its lines, and source/outline.go the kinds.
 */
public final class JavaOutline extends TreeScanner<Void, Integer> {
    private final StringBuilder nodes = new StringBuilder();
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final String text;
    /** Has the end of each string and character, by its start. */
    private final Map<Integer, Integer> literalEnds = new HashMap<>();

    private JavaOutline(CompilationUnitTree unit, SourcePositions positions) throws Exception {
        this.unit = unit;
        this.positions = positions;
        text = unit.getSourceFile().getCharContent(true).toString();
    }

    public static void main(String[] args) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        try (PrintWriter out = new PrintWriter(args[0], "UTF-8")) {
            for (String file : List.of(args).subList(1, args.length)) {
                DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
                // Folding would make one literal of "a" + "b", with the comments between them.
                List<String> options = List.of("-proc:none", "-XDallowStringFolding=false");
                JavacTask task = (JavacTask) compiler.getTask(null, files, said, options, null, files.getJavaFileObjects(file));
                String state = "file";
                CharSequence nodes = "";
                try {
                    JavaOutline outline = new JavaOutline(task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
                    outline.scan(outline.unit, 1);
                    outline.add(1, "code", outline.withoutComments(), 0, null);
                    nodes = outline.nodes;
                } catch (StackOverflowError | IllegalStateException tooDeep) {
                    state = "too-deep";
                }
                for (Diagnostic<?> diagnostic : said.getDiagnostics()) {
                    state = diagnostic.getKind() == Diagnostic.Kind.ERROR ? "broken" : state;
                }
                out.append("0 ").append(state).append(" 0 0 0 ").append(URLEncoder.encode(file, StandardCharsets.UTF_8)).append('\n').append(nodes);
            }
        }
    }

    /** The parser keeps no comments, but outside its literals nothing else can begin as one does. */
    private String withoutComments() {
        StringBuilder code = new StringBuilder(text);
        for (int at = 0, end; at < text.length(); at = end) {
            end = literalEnds.getOrDefault(at, at + 1);
            if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                end = close < 0 ? text.length() : close + 2;
            } else if (text.startsWith("//", at)) {
                while (end < text.length() && !isLineEnd(end)) {
                    end++;
                }
            } else {
                continue;
            }
            for (int i = at; i < end; i++) {
                code.setCharAt(i, isLineEnd(i) ? text.charAt(i) : ' ');
            }
        }
        return code.toString();
    }

    private boolean isLineEnd(int at) {
        return text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }

    private long firstLine(Tree tree) {
        return unit.getLineMap().getLineNumber(Math.max(positions.getStartPosition(unit, tree), 0));
    }

    private long lastLine(Tree tree) {
        return unit.getLineMap().getLineNumber(Math.max(positions.getEndPosition(unit, tree) - 1, 0));
    }

    /** Adds a node, and returns the depth of those inside it. */
    private int add(int depth, String kind, Object name, long line, Tree body) {
        nodes.append(depth).append(' ').append(kind).append(' ').append(line).append(' ')
                .append(body == null ? 0 : firstLine(body)).append(' ').append(body == null ? 0 : lastLine(body)).append(' ')
                .append(URLEncoder.encode(name.toString(), StandardCharsets.UTF_8)).append('\n');
        return depth + 1;
    }

    private int add(int depth, String kind, Object name, Tree tree) {
        return add(depth, kind, name, firstLine(tree), null);
    }

    /** Handles the trees that only need a node of their own. Their names differ between versions of Java. */
    @Override
    public Void scan(Tree tree, Integer depth) {
        switch (tree == null ? "" : tree.getKind().name()) {
            case "SWITCH":
            case "SWITCH_EXPRESSION":
                add(depth, "else", "switch", tree);
                return super.scan(tree, add(depth, "branch", "", tree));
            case "FOR_LOOP":
            case "ENHANCED_FOR_LOOP":
            case "WHILE_LOOP":
            case "DO_WHILE_LOOP":
                return super.scan(tree, add(depth, "branch", "", tree));
            case "CONDITIONAL_EXPRESSION":
                return super.scan(tree, add(depth, "else", "?:", tree));
            case "STRING_LITERAL":
            case "CHAR_LITERAL":
                int start = (int) positions.getStartPosition(unit, tree);
                literalEnds.put(start, (int) positions.getEndPosition(unit, tree));
                add(depth, "literal", text.substring(start, literalEnds.get(start)), tree);
                return null;
            case "IDENTIFIER":
                add(depth, "use", tree, tree);
                return null;
            case "IMPORT":
                add(depth, "import", ((ImportTree) tree).getQualifiedIdentifier(), tree);
                return null;
            default:
                return super.scan(tree, depth);
        }
    }

    @Override
    public Void visitClass(ClassTree tree, Integer depth) {
        // Annotations may stand on the lines above the one that names the class.
        long afterModifiers = Math.max(positions.getEndPosition(unit, tree.getModifiers()), positions.getStartPosition(unit, tree));
        int name = text.indexOf(tree.getSimpleName().toString(), (int) afterModifiers);
        int inside = add(depth, "class", tree.getSimpleName(), unit.getLineMap().getLineNumber(Math.max(name, 0)), null);
        if (tree.getExtendsClause() != null) {
            add(inside, "inherits", "", tree);
        }
        for (Tree member : tree.getMembers()) {
            if (member instanceof VariableTree && !isConstant((VariableTree) member)) {
                add(inside, "field", ((VariableTree) member).getName(), member);
            }
        }
        return super.visitClass(tree, inside);
    }

    private static boolean isConstant(VariableTree field) {
        boolean isFixed = field.getModifiers().getFlags().contains(Modifier.STATIC) || field.getInitializer() instanceof LiteralTree;
        return isFixed && field.getModifiers().getFlags().contains(Modifier.FINAL);
    }

    @Override
    public Void visitMethod(MethodTree tree, Integer depth) {
        if (tree.getReturnType() == null) {
            return super.visitMethod(tree, add(depth, "constructor", "constructor", firstLine(tree), tree.getBody()));
        }
        return super.visitMethod(tree, function(depth, tree.getName(), tree.getReturnType(), tree.getParameters(), tree.getBody()));
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Integer depth) {
        return super.visitLambdaExpression(tree, function(depth, "", tree, tree.getParameters(), tree.getBody()));
    }

    private int function(int depth, Object name, Tree start, List<? extends Tree> parameters, Tree body) {
        int inside = add(depth, "function", name, firstLine(start), body);
        for (Tree parameter : parameters) {
            add(inside, "parameter", "", parameter);
        }
        return inside;
    }

    @Override
    public Void visitIf(IfTree tree, Integer depth) {
        scan(tree.getCondition(), depth);
        int inside = add(depth, "branch", "", tree);
        scan(tree.getThenStatement(), inside);
        if (tree.getElseStatement() != null) {
            int keyword = text.lastIndexOf("else", (int) positions.getStartPosition(unit, tree.getElseStatement()) - 1);
            add(inside, "else", "else", unit.getLineMap().getLineNumber(keyword), null);
        }
        return scan(tree.getElseStatement(), tree.getElseStatement() instanceof IfTree ? depth : inside);
    }

    @Override
    public Void visitCatch(CatchTree tree, Integer depth) {
        add(depth, "catch", tree.getParameter().getType(), tree);
        return super.visitCatch(tree, depth);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Integer depth) {
        member(depth, tree.getExpression(), tree.getIdentifier(), tree);
        return super.visitMemberSelect(tree, depth);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Integer depth) {
        member(depth, tree.getQualifierExpression(), tree.getName(), tree);
        return super.visitMemberReference(tree, depth);
    }

    private void member(int depth, Tree owner, CharSequence name, Tree whole) {
        CharSequence last = owner instanceof MemberSelectTree ? ((MemberSelectTree) owner).getIdentifier()
                : owner instanceof IdentifierTree ? ((IdentifierTree) owner).getName() : "";
        add(depth, "use", String.join(".", last, name), lastLine(whole), null);
    }
}
