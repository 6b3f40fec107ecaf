import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import com.intellij.openapi.util.Disposer;
import com.intellij.openapi.util.text.StringUtil;
import com.intellij.psi.PsiComment;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiErrorElement;
import org.jetbrains.kotlin.cli.jvm.compiler.EnvironmentConfigFiles;
import org.jetbrains.kotlin.cli.jvm.compiler.KotlinCoreEnvironment;
import org.jetbrains.kotlin.cli.common.CLIConfigurationKeys;
import org.jetbrains.kotlin.cli.common.messages.MessageCollector;
import org.jetbrains.kotlin.config.CompilerConfiguration;
import org.jetbrains.kotlin.psi.*;

/**
 * Writes the outlines of some Kotlin files, by the compiler's own parser, as JavaOutline does for
 * Java. That parser is no stable API, so a later compiler may cost the outlines, and nothing else.
 */
public final class KotlinOutline {
    private final StringBuilder nodes = new StringBuilder();
    private final String text;
    private final StringBuilder code; // the text, in which comments are blanked as they are met
    private String state = "file";

    private KotlinOutline(String text) {
        this.text = text;
        code = new StringBuilder(text);
    }

    public static void main(String[] args) throws Exception {
        CompilerConfiguration configuration = new CompilerConfiguration();
        configuration.put(CLIConfigurationKeys.MESSAGE_COLLECTOR_KEY, MessageCollector.Companion.getNONE());
        addExtensionStorage(configuration);
        KotlinCoreEnvironment environment = KotlinCoreEnvironment.createForProduction(Disposer.newDisposable(), configuration, EnvironmentConfigFiles.JVM_CONFIG_FILES);
        KtPsiFactory parser = new KtPsiFactory(environment.getProject(), false);
        try (PrintWriter out = new PrintWriter(args[0], "UTF-8")) {
            for (String file : List.of(args).subList(1, args.length)) {
                // The parser wants line feeds, and no byte-order mark.
                String written = new String(Files.readAllBytes(Path.of(file)), StandardCharsets.UTF_8);
                KotlinOutline outline = new KotlinOutline(StringUtil.convertLineSeparators(written).replace("\ufeff", ""));
                try {
                    PsiElement whole = parser.createFile(outline.text);
                    outline.walk(whole, 1);
                    outline.add(1, "code", outline.code, whole, null);
                } catch (StackOverflowError tooDeep) {
                    outline.state = "too-deep";
                    outline.nodes.setLength(0);
                }
                out.append("0 ").append(outline.state).append(" 0 0 0 ").append(URLEncoder.encode(file, StandardCharsets.UTF_8)).append('\n').append(outline.nodes);
            }
        }
        Runtime.getRuntime().halt(0); // The compiler has threads that would keep it running.
    }

    /** From 2.4 on, the compiler needs this. Earlier ones lack the method, so it is looked up by its name. */
    private static void addExtensionStorage(CompilerConfiguration configuration) throws ReflectiveOperationException {
        try {
            Class<?> storage = Class.forName("org.jetbrains.kotlin.compiler.plugin.CompilerPluginRegistrar$ExtensionStorage");
            Class.forName("org.jetbrains.kotlin.cli.FrontendConfigurationKeysKt")
                    .getMethod("setExtensionsStorage", CompilerConfiguration.class, storage)
                    .invoke(null, configuration, storage.getConstructor().newInstance());
        } catch (ClassNotFoundException | NoSuchMethodException earlier) {
            // Such a compiler does without.
        }
    }

    private int line(int offset) {
        return StringUtil.offsetToLineNumber(text, offset) + 1;
    }

    /** Adds a node, and returns the depth of those inside it. */
    private int add(int depth, String kind, Object name, PsiElement at, PsiElement body) {
        nodes.append(depth).append(' ').append(kind).append(' ').append(line(at.getTextOffset())).append(' ')
                .append(body == null ? 0 : line(body.getTextRange().getStartOffset())).append(' ')
                .append(body == null ? 0 : line(body.getTextRange().getEndOffset())).append(' ')
                .append(URLEncoder.encode(name == null ? "" : name.toString(), StandardCharsets.UTF_8)).append('\n');
        return depth + 1;
    }

    private void walk(PsiElement element, int depth) {
        if (element instanceof PsiComment) {
            for (int i = element.getTextRange().getStartOffset(); i < element.getTextRange().getEndOffset(); i++) {
                code.setCharAt(i, text.charAt(i) == '\n' ? '\n' : ' ');
            }
            return;
        }
        int inside = enter(element, depth);
        for (PsiElement child = element.getFirstChild(); child != null && !(element instanceof KtImportDirective); child = child.getNextSibling()) {
            boolean isElseIf = element instanceof KtIfExpression && child.getFirstChild() instanceof KtIfExpression
                    && child.getFirstChild() == ((KtIfExpression) element).getElse();
            walk(child, isElseIf ? depth : inside);
        }
    }

    /** Adds the node that an element stands for, if any, and returns the depth of what is inside it. */
    private int enter(PsiElement element, int depth) {
        if (element instanceof KtClassOrObject) {
            KtClassOrObject declared = (KtClassOrObject) element;
            int inside = add(depth, "class", declared.getName(), element, null);
            if (!declared.getSuperTypeListEntries().isEmpty()) {
                add(inside, "inherits", "", element, null);
            }
            return inside;
        }
        if (element instanceof KtSecondaryConstructor) {
            return add(depth, "constructor", "constructor", element, ((KtSecondaryConstructor) element).getBodyExpression());
        }
        if (element instanceof KtNamedFunction || element instanceof KtFunctionLiteral) {
            KtFunction function = (KtFunction) element;
            boolean isLambda = element instanceof KtFunctionLiteral;
            int inside = add(depth, "function", isLambda ? "" : function.getName(), element, isLambda ? element : function.getBodyExpression());
            if (function.getReceiverTypeReference() != null) {
                add(inside, "extends", function.getReceiverTypeReference().getText(), element, null);
            }
            for (KtParameter parameter : function.getValueParameters()) {
                add(inside, "parameter", "", parameter, null);
            }
            return inside;
        }
        if (element instanceof KtIfExpression || element instanceof KtLoopExpression || element instanceof KtWhenExpression) {
            return add(depth, "branch", "", element, null);
        }
        if (isField(element)) {
            add(depth, "field", ((KtNamedDeclaration) element).getName(), element, null);
        } else if (element instanceof KtCatchClause) {
            KtParameter caught = ((KtCatchClause) element).getCatchParameter();
            add(depth, "catch", caught == null || caught.getTypeReference() == null ? "" : caught.getTypeReference().getText(), element, null);
        } else if (element instanceof KtImportDirective) {
            add(depth, "import", ((KtImportDirective) element).getImportPath(), element, null);
        } else if (element instanceof KtStringTemplateExpression) {
            add(depth, "literal", element.getText(), element, null);
        } else if (element instanceof KtNameReferenceExpression) {
            add(depth, "use", ownerOf(element).concat(element.getText()), element, null);
        } else if (element instanceof PsiErrorElement) {
            state = "broken";
        }
        return depth;
    }

    /** A property that is computed holds nothing, and one that is fixed to a literal is a constant. */
    private static boolean isField(PsiElement element) {
        if (!(element instanceof KtProperty)) {
            return element instanceof KtParameter && ((KtParameter) element).hasValOrVar();
        }
        KtProperty property = (KtProperty) element;
        boolean isLiteral = property.getInitializer() instanceof KtConstantExpression || property.getInitializer() instanceof KtStringTemplateExpression;
        return property.isMember() && (property.isVar() || !isLiteral && property.getGetter() == null);
    }

    /** Returns "Console." for the name in Console.readLine() or Console::readLine, and nothing for a name that stands alone. */
    private static String ownerOf(PsiElement name) {
        PsiElement selector = name.getParent() instanceof KtCallExpression ? name.getParent() : name;
        PsiElement whole = selector.getParent();
        boolean isMember = whole instanceof KtQualifiedExpression || whole instanceof KtCallableReferenceExpression;
        if (!isMember || whole.getFirstChild() == selector) {
            return "";
        }
        PsiElement owner = whole.getFirstChild() instanceof KtQualifiedExpression ? whole.getFirstChild().getLastChild() : whole.getFirstChild();
        return owner instanceof KtNameReferenceExpression ? owner.getText().concat(".") : ".";
    }
}
