package dev.tickhost.experience;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One built version of an experience. It is immutable, and holds JavaScript and JSON but never bytecode.
 *
 * @param sources the creator's own files, for download and editing; building them again gives this package
 * @param script the bundled entry script, absent when the experience is only blocks
 * @param blocks the block workspace, if there is one
 * @param strings the merged strings files, as one JSON object
 * @param maps in rotation order
 * @param settings a JSON object with the fields of the editor's export other than its files: name, mutators and so on
 */
public record ExperiencePackage(
        ProfileKind profile,
        Upload sources,
        @Nullable Script script,
        @Nullable Blocks blocks,
        String strings,
        List<MapFile> maps,
        String settings) {

    /** One ES module, whose only imports are {@code modlib} or {@code easel}. */
    public record Script(String entry, String javascript, String sourceMap) {}

    /** A block workspace, which each host compiles for itself. */
    public record Blocks(String file, String workspace) {}

    /**
     * One place in the map rotation.
     *
     * @param name what {@code --map} selects it by
     * @param spatial the spatial JSON, absent when the rotation names a map but places nothing on it
     */
    public record MapFile(
            String name, String file, @Nullable String spatial) {}

    public ExperiencePackage {
        maps = List.copyOf(maps);
    }

    /** The content address: a SHA-256 in hexadecimal, computed on each call. */
    public String id() {
        return PackageFormat.id(this);
    }

    public List<String> mapNames() {
        return maps.stream().map(MapFile::name).toList();
    }

    /** The stored form, which carries its format version. */
    public byte[] toBytes() {
        return PackageFormat.write(this);
    }

    /**
     * Reads the stored form.
     *
     * @throws IllegalArgumentException if the bytes are damaged or come from a newer Tickhost
     */
    public static ExperiencePackage fromBytes(byte[] bytes) {
        return PackageFormat.read(bytes);
    }

    @Override
    public String toString() {
        return profile.label() + " package " + id();
    }
}
