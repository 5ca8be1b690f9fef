package dev.tickhost.cli.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A page of the manual, named by its path in the checkout. */
record Page(String name, Node document) {
    static final Path CHECKOUT = Path.of(System.getProperty("tickhost.checkout"));

    record Sample(String place, String language, String text) {
        @Override
        public String toString() {
            return place;
        }
    }

    /** The README, and then the pages that it links to, in that order. */
    static List<Page> all() {
        Stream<String> listed = read("README.md").links().stream()
                .map(link -> link.replaceFirst("#.*", ""))
                .filter(link -> link.startsWith("docs/") && link.endsWith(".md"));
        return Stream.concat(Stream.of("README.md"), listed)
                .distinct()
                .map(Page::read)
                .toList();
    }

    static List<Sample> samplesIn(String language) {
        return all().stream()
                .flatMap(page -> page.samples().stream())
                .filter(sample -> sample.language().equals(language))
                .toList();
    }

    static Page read(String name) {
        try {
            return of(name, Files.readString(CHECKOUT.resolve(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Page of(String name, String markdown) {
        return new Page(
                name,
                Parser.builder()
                        .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                        .build()
                        .parse(markdown));
    }

    List<Sample> samples() {
        return nodes(FencedCodeBlock.class)
                .map(block -> new Sample(
                        name + ":" + (block.getSourceSpans().getFirst().getLineIndex() + 1),
                        block.getInfo(),
                        block.getLiteral()))
                .toList();
    }

    List<String> links() {
        return Stream.concat(
                        nodes(Link.class).map(Link::getDestination),
                        nodes(Image.class).map(Image::getDestination))
                .toList();
    }

    /** Its headings, as GitHub names them in a link. */
    List<String> anchors() {
        return nodes(Heading.class)
                .map(TextContentRenderer.builder().build()::render)
                .map(title -> title.strip()
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private <T> Stream<T> nodes(Class<T> kind) {
        List<Node> nodes = new ArrayList<>();
        collect(document, nodes);
        return nodes.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static void collect(Node node, List<Node> nodes) {
        nodes.add(node);
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            collect(child, nodes);
        }
    }
}
