package dev.tickhost.easel.paint;

import dev.tickhost.easel.argument.Outline;
import dev.tickhost.easel.argument.Require;
import dev.tickhost.engine.api.ScriptFunction;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a script's sprites and puts them on the canvas. Each is drawn at the place that was given just before. */
public final class Brushes {
    private static final int MAX_TEXT_LENGTH = 256;
    private static final int MAX_SPARKS = 200;
    private static final int MAX_SPARK_SECONDS = 10;
    private static final Set<String> ALIGNMENTS = Set.of("left", "center", "right");

    private final Canvas canvas;
    private final Outline outline;

    private long body;
    private long audience;
    private double x;
    private double y;
    private double angle;
    private double layer;
    private double opacity;
    private boolean screen;

    public Brushes(Canvas canvas, Outline outline) {
        this.canvas = canvas;
        this.outline = outline;
    }

    @ScriptFunction
    void place(
            double body, double x, double y, double angle, double layer, double opacity, boolean screen, double seat) {
        this.body = (long) body;
        this.x = Require.coordinate("pos.x", x);
        this.y = Require.coordinate("pos.y", y);
        this.angle = Require.number("angle", angle);
        this.layer = Require.number("layer", layer);
        this.opacity = Math.clamp(Require.number("opacity", opacity), 0, 1);
        this.screen = screen;
        audience = (long) seat;
    }

    /** An empty colour means none. */
    @ScriptFunction
    void drawShape(double id, String fill, String stroke, double strokeWidth, double glow) {
        put(
                id,
                new Items.Shape(
                        Canvas.poseKey(body),
                        x,
                        y,
                        angle,
                        layer,
                        opacity,
                        screen,
                        outline.radius(),
                        outline.coordinates(),
                        outline.closed(),
                        optionalColor("color", fill),
                        optionalColor("stroke", stroke),
                        Require.size("strokeWidth", strokeWidth),
                        Require.size("glow", glow)));
    }

    @ScriptFunction
    void drawText(double id, String text, double size, String color, String align) {
        if (!ALIGNMENTS.contains(align)) {
            throw Require.rangeError("align must be \"left\", \"center\" or \"right\"");
        }
        put(
                id,
                new Items.Text(
                        Canvas.poseKey(body),
                        x,
                        y,
                        angle,
                        layer,
                        opacity,
                        screen,
                        label(text),
                        Require.size("size", size),
                        Colors.require("color", color),
                        align));
    }

    @ScriptFunction
    void drawButton(double id, String text, double width, double height, String color, String fill) {
        put(
                id,
                new Items.Button(
                        Canvas.poseKey(body),
                        x,
                        y,
                        angle,
                        layer,
                        opacity,
                        screen,
                        label(text),
                        Require.size("width", width),
                        Require.size("height", height),
                        Colors.require("color", color),
                        Colors.require("fill", fill)));
    }

    @ScriptFunction
    void drawSparks(double id, String color, double count, double speed, double radius, double seconds) {
        put(
                id,
                new Items.Sparks(
                        x,
                        y,
                        layer,
                        Colors.require("color", color),
                        (int) Math.min(Require.size("count", count), MAX_SPARKS),
                        Require.size("speed", speed),
                        Require.size("radius", radius),
                        Require.between("duration, in seconds,", seconds, 0, MAX_SPARK_SECONDS)));
    }

    @ScriptFunction
    void removeSprite(double id) {
        canvas.remove((long) id);
    }

    private void put(double id, Object item) {
        canvas.put((long) id, item, body, audience);
    }

    private static @Nullable String optionalColor(String name, String color) {
        return color.isEmpty() ? null : Colors.require(name, color);
    }

    private static String label(String text) {
        if (text.length() > MAX_TEXT_LENGTH) {
            throw Require.rangeError("text can have at most " + MAX_TEXT_LENGTH + " characters, not " + text.length());
        }
        return text;
    }
}
