package dev.tickhost.experience;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickhost.experience.ExperiencePackage.Blocks;
import dev.tickhost.experience.ExperiencePackage.MapFile;
import dev.tickhost.experience.ExperiencePackage.Script;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of a package: gzip around a magic number, a format version and length-prefixed fields. The content
 * address is taken before compression, so that it does not depend on the JDK's zlib.
 */
final class PackageFormat {
    private static final int MAGIC = 0x54485850; // "THXP"
    private static final int VERSION = 1;

    private PackageFormat() {}

    static String id(ExperiencePackage experience) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest), experience);
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    static byte[] write(ExperiencePackage experience) {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new FastGzip(bytes)) {
            writeTo(gzip, experience);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static ExperiencePackage read(byte[] bytes) {
        try (var in =
                new DataInputStream(new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(bytes))))) {
            if (in.readInt() != MAGIC) {
                throw new IllegalArgumentException("These bytes are not an experience package");
            }
            int version = in.readInt();
            if (version != VERSION) {
                throw new IllegalArgumentException(
                        "This package has format version " + version + ", and this Tickhost reads version " + VERSION);
            }
            ExperiencePackage experience = readFields(in);
            if (in.read() != -1) { // Reaching the end is also what checks the CRC.
                throw new IOException("bytes follow its end");
            }
            return experience;
        } catch (IOException | RefusedException e) {
            throw new IllegalArgumentException("This experience package is damaged: " + e.getMessage(), e);
        }
    }

    private static void writeTo(OutputStream sink, ExperiencePackage experience) throws IOException {
        var out = new DataOutputStream(sink);
        out.writeInt(MAGIC);
        out.writeInt(VERSION);
        writeTexts(out, experience.profile().name(), experience.strings(), experience.settings());
        Script script = experience.script();
        out.writeBoolean(script != null);
        if (script != null) {
            writeTexts(out, script.entry(), script.javascript(), script.sourceMap());
        }
        Blocks blocks = experience.blocks();
        out.writeBoolean(blocks != null);
        if (blocks != null) {
            writeTexts(out, blocks.file(), blocks.workspace());
        }
        out.writeInt(experience.maps().size());
        for (MapFile map : experience.maps()) {
            writeTexts(out, map.name(), map.file());
            writeOptional(out, map.spatial());
        }
        out.writeInt(experience.sources().files().size());
        for (Map.Entry<String, byte[]> file : experience.sources().files().entrySet()) {
            writeTexts(out, file.getKey());
            writeBytes(out, file.getValue());
        }
    }

    private static ExperiencePackage readFields(DataInputStream in) throws IOException {
        String label = readText(in);
        ProfileKind profile = Arrays.stream(ProfileKind.values())
                .filter(kind -> kind.name().equals(label))
                .findFirst()
                .orElseThrow(() -> new IOException("it names no profile"));
        String strings = readText(in);
        String settings = readText(in);
        Script script = in.readBoolean() ? new Script(readText(in), readText(in), readText(in)) : null;
        if (profile == ProfileKind.EASEL && script == null) {
            throw new IOException("it has no script");
        }
        Blocks blocks = in.readBoolean() ? new Blocks(readText(in), readText(in)) : null;
        List<MapFile> maps = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            maps.add(new MapFile(readText(in), readText(in), readOptional(in)));
        }
        Upload.Builder sources = Upload.builder().entry(script == null ? null : script.entry());
        for (int left = in.readInt(); left > 0; left--) {
            sources.add(readText(in), readBytes(in));
        }
        return new ExperiencePackage(profile, sources.build(), script, blocks, strings, maps, settings);
    }

    private static void writeTexts(DataOutputStream out, String... texts) throws IOException {
        for (String text : texts) {
            writeBytes(out, text.getBytes(UTF_8));
        }
    }

    private static void writeOptional(DataOutputStream out, @Nullable String text) throws IOException {
        out.writeBoolean(text != null);
        if (text != null) {
            writeTexts(out, text);
        }
    }

    private static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static @Nullable String readOptional(DataInputStream in) throws IOException {
        return in.readBoolean() ? readText(in) : null;
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(readBytes(in), UTF_8);
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        byte[] bytes = in.readNBytes(Math.max(0, length));
        if (bytes.length != length) {
            throw new EOFException("it ends early");
        }
        return bytes;
    }

    /** An upload waits for the compression, and the fastest level is about three times quicker than the default. */
    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
