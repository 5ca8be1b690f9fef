package dev.tickhost.cli;

import dev.tickhost.experience.Upload;
import dev.tickhost.experience.upload.LocalFiles;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name an experience's files, for every command that takes them. */
public final class ExperienceFiles {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A folder, a zip, an export, or loose files (script, strings, map, workspace).")
    List<Path> paths;

    @Option(
            names = "--entry",
            paramLabel = "FILE",
            description = "The entry script. Default: the only one, else main.ts or index.ts.")
    @Nullable
    String entry;

    public Upload read() {
        return LocalFiles.read(paths, entry);
    }
}
