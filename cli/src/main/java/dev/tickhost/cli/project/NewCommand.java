package dev.tickhost.cli.project;

import dev.tickhost.cli.CommandException;
import dev.tickhost.cli.ShellText;
import dev.tickhost.cli.verify.TestLibrary;
import dev.tickhost.experience.Declarations;
import dev.tickhost.experience.ProfileKind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "new",
        description = "Start a project, with the type declarations that an editor needs.",
        footer = {"", "Examples:", "  tickhost new my-mode", "  tickhost new my-game --profile easel"})
final class NewCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FOLDER", description = "Where to put it. No file that is there is overwritten.")
    Path folder;

    @Option(names = "--profile", paramLabel = "portal|easel", description = "The tick model. Default: portal.")
    ProfileKind profile = ProfileKind.PORTAL;

    @Option(names = "--types-only", description = "Write or renew only the declarations, in FOLDER/types.")
    boolean typesOnly;

    @Override
    public void run() {
        try {
            if (!typesOnly) {
                copyTemplates();
            }
            Path types = Files.createDirectories(folder.resolve("types"));
            for (Map.Entry<String, String> file : Declarations.of(profile).entrySet()) {
                Files.writeString(types.resolve(file.getKey()), file.getValue());
            }
            Files.writeString(types.resolve("testing.d.ts"), TestLibrary.declarations(profile));
        } catch (IOException e) {
            throw new CommandException("cannot write in " + folder + ": it is not a folder, or is not writable", e);
        }
        String path = ShellText.quoted(folder.toString());
        String next = "Made " + folder + ". Edit main.ts, then run: tickhost simulate " + path
                + ", or: tickhost verify " + path;
        spec.commandLine().getOut().println(typesOnly ? "Wrote " + folder.resolve("types") : next);
    }

    private void copyTemplates() throws IOException {
        List<Path> templates = switch (profile) {
            case PORTAL ->
                List.of(
                        Path.of("tsconfig.json"),
                        Path.of("portal/main.ts"),
                        Path.of("portal/main.test.ts"),
                        Path.of("portal/strings.json"));
            case EASEL -> List.of(Path.of("tsconfig.json"), Path.of("easel/main.ts"), Path.of("easel/main.test.ts"));
        };
        for (Path template : templates) {
            if (Files.exists(target(template))) {
                throw new CommandException(
                        target(template) + " already exists. Choose another folder, or use --types-only");
            }
        }
        if (Files.exists(folder.resolve("types"))) {
            throw new CommandException(
                    folder.resolve("types") + " already exists. Choose another folder, or use --types-only");
        }
        Files.createDirectories(folder);
        for (Path template : templates) {
            try (InputStream in = NewCommand.class.getResourceAsStream("/templates/" + template)) {
                Files.copy(Objects.requireNonNull(in), target(template));
            }
        }
    }

    private Path target(Path template) {
        return folder.resolve(Objects.requireNonNull(template.getFileName()));
    }
}
