package dev.tickhost.portal.ui;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.Foreign;
import dev.tickhost.engine.api.ScriptFunction;
import org.jspecify.annotations.Nullable;

/** Finds, names, moves and deletes widgets. */
public final class WidgetTreeFunctions {
    /** What a search gives, which scripts pass on unchecked. */
    private static final String WIDGET_OR_NONE = "UIWidget | undefined";

    private final WidgetTree tree;

    public WidgetTreeFunctions(WidgetTree tree) {
        this.tree = tree;
    }

    /** The widget that all others are inside. */
    @ScriptFunction
    @As("UIWidget")
    Widget getUIRoot() {
        return tree.root();
    }

    /** The first widget to get that name, anywhere or within the given one; undefined if there is none. */
    @ScriptFunction
    Object findUIWidgetWithName(String name, @As(WIDGET_OR_NONE) @Nullable Object searchRoot) {
        for (Widget widget : tree.named(name)) {
            if (searchRoot == null
                    || (searchRoot instanceof Widget root && (widget.id == root.id || widget.isInside(root)))) {
                return widget;
            }
        }
        return Foreign.UNDEFINED;
    }

    /** Whether FindUIWidgetWithName would find one. */
    @ScriptFunction
    boolean hasUIWidgetWithName(String name, @As(WIDGET_OR_NONE) @Nullable Object searchRoot) {
        return findUIWidgetWithName(name, searchRoot) != Foreign.UNDEFINED;
    }

    /** Deletes the widget and all inside it. Deleting nothing, or a deleted widget, does nothing. */
    @ScriptFunction
    void deleteUIWidget(@As(WIDGET_OR_NONE) Object widget) {
        if (widget instanceof Widget found) {
            tree.delete(found);
        }
    }

    /** Deletes every widget. */
    @ScriptFunction
    void deleteAllUIWidgets() {
        tree.delete(tree.root());
    }

    /** Renames the widget. Names may be empty, and may repeat. */
    @ScriptFunction
    void setUIWidgetName(@As("UIWidget") Widget widget, String name) {
        tree.rename(widget, name);
    }

    /** Gives the widget's name. */
    @ScriptFunction
    static String getUIWidgetName(@As("UIWidget") Widget widget) {
        return widget.name;
    }

    /** Moves the widget into another, on top of what is there. */
    @ScriptFunction
    void setUIWidgetParent(@As("UIWidget") Widget widget, @As("UIWidget") Widget parent) {
        tree.move(widget, parent);
    }

    /** Gives the widget that this one is in; undefined for the root and for a deleted widget. */
    @ScriptFunction
    @As("UIWidget")
    static @Nullable Widget getUIWidgetParent(@As("UIWidget") Widget widget) {
        return widget.parent;
    }
}
