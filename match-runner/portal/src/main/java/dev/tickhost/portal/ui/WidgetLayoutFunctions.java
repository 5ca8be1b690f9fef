package dev.tickhost.portal.ui;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.ui.Widget.Part;
import dev.tickhost.portal.value.EnumMember;

/** What every widget has: a place, a size and a background. */
public final class WidgetLayoutFunctions {
    private final WidgetTree tree;

    public WidgetLayoutFunctions(WidgetTree tree) {
        this.tree = tree;
    }

    /** Sets the widget's offset from its anchor. */
    @ScriptFunction
    void setUIWidgetPosition(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).position = value;
    }

    /** Gives the widget's offset from its anchor. */
    @ScriptFunction
    static Vec3 getUIWidgetPosition(@As("UIWidget") Widget widget) {
        return widget.position;
    }

    /** Sets the widget's width and height. */
    @ScriptFunction
    void setUIWidgetSize(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).size = value;
    }

    /** Gives the widget's width and height. */
    @ScriptFunction
    static Vec3 getUIWidgetSize(@As("UIWidget") Widget widget) {
        return widget.size;
    }

    /** Sets the point of its parent that the widget is placed from. */
    @ScriptFunction
    void setUIWidgetAnchor(@As("UIWidget") Widget widget, @As("UIAnchor") EnumMember anchor) {
        tree.edit(widget).anchor = anchor;
    }

    /** Gives the point of its parent that the widget is placed from. */
    @ScriptFunction
    @As("UIAnchor")
    static EnumMember getUIWidgetAnchor(@As("UIWidget") Widget widget) {
        return widget.anchor;
    }

    /** Sets the margin inside the widget. */
    @ScriptFunction
    void setUIWidgetPadding(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).padding = value;
    }

    /** Gives the margin inside the widget. */
    @ScriptFunction
    static double getUIWidgetPadding(@As("UIWidget") Widget widget) {
        return widget.padding;
    }

    /** Sets whether the widget is above or below the game's own HUD. */
    @ScriptFunction
    void setUIWidgetDepth(@As("UIWidget") Widget widget, @As("UIDepth") EnumMember depth) {
        tree.edit(widget).depth = depth;
    }

    /** Gives whether the widget is above or below the game's own HUD. */
    @ScriptFunction
    @As("UIDepth")
    static EnumMember getUIWidgetDepth(@As("UIWidget") Widget widget) {
        return widget.depth;
    }

    /** Sets whether the widget, and all inside it, is shown. */
    @ScriptFunction
    void setUIWidgetVisible(@As("UIWidget") Widget widget, boolean visible) {
        tree.edit(widget).visible = visible;
    }

    /** Gives whether the widget, and all inside it, is shown. */
    @ScriptFunction
    static boolean getUIWidgetVisible(@As("UIWidget") Widget widget) {
        return widget.visible;
    }

    /** Sets how the background is filled. */
    @ScriptFunction
    void setUIWidgetBgFill(@As("UIWidget") Widget widget, @As("UIBgFill") EnumMember bgFill) {
        tree.edit(widget).fill = bgFill;
    }

    /** Gives how the background is filled. */
    @ScriptFunction
    @As("UIBgFill")
    static EnumMember getUIWidgetBgFill(@As("UIWidget") Widget widget) {
        return widget.fill;
    }

    /** Sets the colour of the background. */
    @ScriptFunction
    void setUIWidgetBgColor(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).setColor(Part.BACKGROUND, value);
    }

    /** Gives the colour of the background. */
    @ScriptFunction
    static Vec3 getUIWidgetBgColor(@As("UIWidget") Widget widget) {
        return widget.color(Part.BACKGROUND);
    }

    /** Sets the opacity of the background. */
    @ScriptFunction
    void setUIWidgetBgAlpha(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).setAlpha(Part.BACKGROUND, value);
    }

    /** Gives the opacity of the background. */
    @ScriptFunction
    static double getUIWidgetBgAlpha(@As("UIWidget") Widget widget) {
        return widget.alpha(Part.BACKGROUND);
    }
}
