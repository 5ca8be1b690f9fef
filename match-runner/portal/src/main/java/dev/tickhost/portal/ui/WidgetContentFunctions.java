package dev.tickhost.portal.ui;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.ui.Widget.Part;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Message;

/** The text and the pictures in widgets. */
public final class WidgetContentFunctions {
    private final WidgetTree tree;

    public WidgetContentFunctions(WidgetTree tree) {
        this.tree = tree;
    }

    /** Sets the text that the widget shows. */
    @ScriptFunction
    void setUITextLabel(@As("UIWidget") Widget widget, Message message) {
        tree.setLabel(widget, message);
    }

    /** Sets the height of the text. */
    @ScriptFunction
    void setUITextSize(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).textSize = value;
    }

    /** Gives the height of the text. */
    @ScriptFunction
    static double getUITextSize(@As("UIWidget") Widget widget) {
        return widget.textSize;
    }

    /** Sets where the text sits in the widget. */
    @ScriptFunction
    void setUITextAnchor(@As("UIWidget") Widget widget, @As("UIAnchor") EnumMember anchor) {
        tree.edit(widget).textAnchor = anchor;
    }

    /** Gives where the text sits in the widget. */
    @ScriptFunction
    @As("UIAnchor")
    static EnumMember getUITextAnchor(@As("UIWidget") Widget widget) {
        return widget.textAnchor;
    }

    /** Sets the colour of the text. */
    @ScriptFunction
    void setUITextColor(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).setColor(Part.TEXT, value);
    }

    /** Gives the colour of the text. */
    @ScriptFunction
    static Vec3 getUITextColor(@As("UIWidget") Widget widget) {
        return widget.color(Part.TEXT);
    }

    /** Sets the opacity of the text. */
    @ScriptFunction
    void setUITextAlpha(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).setAlpha(Part.TEXT, value);
    }

    /** Gives the opacity of the text. */
    @ScriptFunction
    static double getUITextAlpha(@As("UIWidget") Widget widget) {
        return widget.alpha(Part.TEXT);
    }

    /** Sets the picture that the widget shows. */
    @ScriptFunction
    void setUIImageType(@As("UIWidget") Widget widget, @As("UIImageType") EnumMember imageType) {
        tree.edit(widget).image = imageType;
    }

    /** Gives the picture that the widget shows. */
    @ScriptFunction
    @As("UIImageType")
    static EnumMember getUIImageType(@As("UIWidget") Widget widget) {
        return widget.image;
    }

    /** Sets the colour of the picture. */
    @ScriptFunction
    void setUIImageColor(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).setColor(Part.IMAGE, value);
    }

    /** Gives the colour of the picture. */
    @ScriptFunction
    static Vec3 getUIImageColor(@As("UIWidget") Widget widget) {
        return widget.color(Part.IMAGE);
    }

    /** Sets the opacity of the picture. */
    @ScriptFunction
    void setUIImageAlpha(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).setAlpha(Part.IMAGE, value);
    }

    /** Gives the opacity of the picture. */
    @ScriptFunction
    static double getUIImageAlpha(@As("UIWidget") Widget widget) {
        return widget.alpha(Part.IMAGE);
    }
}
