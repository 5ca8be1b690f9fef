package dev.tickhost.portal.ui;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.ui.Widget.Part;
import dev.tickhost.portal.value.EnumMember;

/** The state and the looks of buttons. */
public final class WidgetButtonFunctions {
    private final WidgetTree tree;

    public WidgetButtonFunctions(WidgetTree tree) {
        this.tree = tree;
    }

    /** Sets whether the button can be pressed. */
    @ScriptFunction
    void setUIButtonEnabled(@As("UIWidget") Widget widget, boolean enabled) {
        tree.edit(widget).enabled = enabled;
    }

    /** Gives whether the button can be pressed. */
    @ScriptFunction
    static boolean getUIButtonEnabled(@As("UIWidget") Widget widget) {
        return widget.enabled;
    }

    /** Chooses whether the button raises that event. At first only ButtonDown is on. */
    @ScriptFunction
    void enableUIButtonEvent(
            @As("UIWidget") Widget widget, @As("UIButtonEvent") EnumMember buttonEvent, boolean enabled) {
        tree.edit(widget).setRaises(buttonEvent, enabled);
    }

    /** Sets the colour of a button at rest. */
    @ScriptFunction
    void setUIButtonColorBase(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).setColor(Part.BASE, value);
    }

    /** Gives the colour of a button at rest. */
    @ScriptFunction
    static Vec3 getUIButtonColorBase(@As("UIWidget") Widget widget) {
        return widget.color(Part.BASE);
    }

    /** Sets the opacity of a button at rest. */
    @ScriptFunction
    void setUIButtonAlphaBase(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).setAlpha(Part.BASE, value);
    }

    /** Gives the opacity of a button at rest. */
    @ScriptFunction
    static double getUIButtonAlphaBase(@As("UIWidget") Widget widget) {
        return widget.alpha(Part.BASE);
    }

    /** Sets the colour of a disabled button. */
    @ScriptFunction
    void setUIButtonColorDisabled(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).setColor(Part.DISABLED, value);
    }

    /** Gives the colour of a disabled button. */
    @ScriptFunction
    static Vec3 getUIButtonColorDisabled(@As("UIWidget") Widget widget) {
        return widget.color(Part.DISABLED);
    }

    /** Sets the opacity of a disabled button. */
    @ScriptFunction
    void setUIButtonAlphaDisabled(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).setAlpha(Part.DISABLED, value);
    }

    /** Gives the opacity of a disabled button. */
    @ScriptFunction
    static double getUIButtonAlphaDisabled(@As("UIWidget") Widget widget) {
        return widget.alpha(Part.DISABLED);
    }

    /** Sets the colour of a pressed button. */
    @ScriptFunction
    void setUIButtonColorPressed(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).setColor(Part.PRESSED, value);
    }

    /** Gives the colour of a pressed button. */
    @ScriptFunction
    static Vec3 getUIButtonColorPressed(@As("UIWidget") Widget widget) {
        return widget.color(Part.PRESSED);
    }

    /** Sets the opacity of a pressed button. */
    @ScriptFunction
    void setUIButtonAlphaPressed(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).setAlpha(Part.PRESSED, value);
    }

    /** Gives the opacity of a pressed button. */
    @ScriptFunction
    static double getUIButtonAlphaPressed(@As("UIWidget") Widget widget) {
        return widget.alpha(Part.PRESSED);
    }

    /** Sets the colour of a button under the cursor. */
    @ScriptFunction
    void setUIButtonColorHover(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).setColor(Part.HOVER, value);
    }

    /** Gives the colour of a button under the cursor. */
    @ScriptFunction
    static Vec3 getUIButtonColorHover(@As("UIWidget") Widget widget) {
        return widget.color(Part.HOVER);
    }

    /** Sets the opacity of a button under the cursor. */
    @ScriptFunction
    void setUIButtonAlphaHover(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).setAlpha(Part.HOVER, value);
    }

    /** Gives the opacity of a button under the cursor. */
    @ScriptFunction
    static double getUIButtonAlphaHover(@As("UIWidget") Widget widget) {
        return widget.alpha(Part.HOVER);
    }

    /** Sets the colour of a button that has the focus. */
    @ScriptFunction
    void setUIButtonColorFocused(@As("UIWidget") Widget widget, Vec3 value) {
        tree.edit(widget).setColor(Part.FOCUSED, value);
    }

    /** Gives the colour of a button that has the focus. */
    @ScriptFunction
    static Vec3 getUIButtonColorFocused(@As("UIWidget") Widget widget) {
        return widget.color(Part.FOCUSED);
    }

    /** Sets the opacity of a button that has the focus. */
    @ScriptFunction
    void setUIButtonAlphaFocused(@As("UIWidget") Widget widget, double value) {
        tree.edit(widget).setAlpha(Part.FOCUSED, value);
    }

    /** Gives the opacity of a button that has the focus. */
    @ScriptFunction
    static double getUIButtonAlphaFocused(@As("UIWidget") Widget widget) {
        return widget.alpha(Part.FOCUSED);
    }
}
