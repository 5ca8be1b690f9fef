package dev.tickhost.experience.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickhost.experience.Upload;
import dev.tickhost.experience.content.FileNames;
import dev.tickhost.experience.content.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A project whose files import nothing from each other, because its own build joins them end to end. Its parts are the
 * entry and the scripts in and under the entry's folder.
 */
final class JoinedProject {
    /** One is enough to show that the entry does not stand alone. */
    private static final int MAX_BORROWED_NAMES = 200;

    /** A top-level statement is taken to begin wherever a line begins with a word. */
    private static final Pattern STATEMENT = Pattern.compile("^\uFEFF?(?=[A-Za-z_$])", Pattern.MULTILINE);

    private static final Pattern NAME = Pattern.compile("(?<![\\w$])(?<![^.]\\.)[A-Za-z_$][\\w$]{0,99}+");
    private static final Pattern ARROW = Pattern.compile("[^=]*+= *+(?:async *+)?(?:function|\\([^()]*+\\)[^=;]*+=>)");
    private static final Pattern LINE_END = Pattern.compile("\r\n|[\n\r\u2028\u2029]");

    private final Upload upload;
    private final String entry;
    private final Map<String, List<Statement>> parts = new LinkedHashMap<>();
    private final Map<String, Statement> declarations = new HashMap<>();

    /** The name is empty unless it is a declaration. */
    private record Statement(String file, String name, String code) {
        boolean is(String keyword) {
            int nameAt = code.indexOf(" " + name);
            return nameAt > 0 && code.substring(0, nameAt).strip().endsWith(keyword);
        }

        boolean isFunction() {
            return !name.isEmpty() && (is("function") || ARROW.matcher(code).lookingAt());
        }
    }

    private JoinedProject(Upload upload, String entry) {
        this.upload = upload;
        this.entry = entry;
    }

    static JoinedProject around(String entry, Upload upload) {
        var project = new JoinedProject(upload, entry);
        List<String> others = new TreeSet<>(upload.files().keySet())
                .stream()
                        .filter(file -> file.startsWith(FileNames.folder(entry)) && FileNames.canBeEntry(file))
                        .filter(file -> !file.equals(entry))
                        .toList();
        if (!others.isEmpty()) {
            project.add(entry);
            others.forEach(project::add);
        }
        return project;
    }

    /** Words of the entry that another part declares. Only a compiler can tell whether it means those declarations. */
    List<String> namesTheEntryMayBorrow() {
        return parts.getOrDefault(entry, List.of()).stream()
                .flatMap(statement -> NAME.matcher(statement.code()).results().map(MatchResult::group))
                .filter(name -> isDeclaredOutsideTheEntry(name) && !SharedScope.REAL_GLOBALS.contains(name))
                .distinct()
                .limit(MAX_BORROWED_NAMES)
                .toList();
    }

    private boolean isDeclaredOutsideTheEntry(String name) {
        Statement declared = declarations.get(name);
        return declared != null && !declared.file().equals(entry);
    }

    /** Appends the parts, each after those whose variables and classes its top-level code needs, and else by name. */
    JoinedLines joinInto(StringBuilder text) {
        Set<String> order = new LinkedHashSet<>();
        Set<Object> begun = new HashSet<>();
        parts.keySet().stream().skip(1).forEach(file -> place(file, begun, order));
        place(entry, begun, order);

        List<Integer> firstLines = new ArrayList<>();
        int line = 1;
        for (String file : order) {
            String part = Text.lenient(file, bytes(file)) + "\n;\n";
            firstLines.add(line);
            line += (int) LINE_END.matcher(part).results().count();
            text.append(part);
        }
        return new JoinedLines(List.copyOf(order), firstLines);
    }

    /** A script that declares a name again is another version of the mode, or the joined result, and so is no part. */
    private void add(String file) {
        if (HostImports.needsBundling(new String(bytes(file), UTF_8))) {
            return;
        }
        List<Statement> statements = new ArrayList<>();
        for (String code : STATEMENT.split(ImportGraph.code(bytes(file)), -1)) {
            var declaration = SharedScope.TOP_LEVEL.matcher(code);
            var statement = new Statement(file, declaration.lookingAt() ? declaration.group(1) : "", code);
            if (declarations.containsKey(statement.name()) && !statement.is("namespace")) {
                return;
            }
            statements.add(statement);
        }
        parts.put(file, statements);
        statements.stream()
                .filter(statement -> !statement.name().isEmpty())
                .forEach(statement -> declarations.putIfAbsent(statement.name(), statement));
    }

    private void place(String file, Set<Object> begun, Set<String> order) {
        if (begun.add(file)) {
            for (Statement statement : parts.getOrDefault(file, List.of())) {
                String code = statement.code();
                if (statement.is("class")) {
                    placeNeeds(code.substring(0, code.indexOf('{') + 1), begun, order);
                } else if (!statement.isFunction() && !code.matches("(?s)(export )?(interface|type|declare) .*")) {
                    placeNeeds(code, begun, order);
                }
            }
            order.add(file);
        }
    }

    private void placeNeeds(String code, Set<Object> begun, Set<String> order) {
        for (MatchResult name : NAME.matcher(code).results().toList()) {
            Statement needed = declarations.get(name.group());
            if (needed != null && !needed.is("function")) {
                place(needed.file(), begun, order);
            }
            if (needed != null && needed.isFunction() && code.startsWith("(", name.end()) && begun.add(needed)) {
                placeNeeds(needed.code(), begun, order);
            }
        }
    }

    private byte[] bytes(String file) {
        return Objects.requireNonNull(upload.files().get(file));
    }
}
