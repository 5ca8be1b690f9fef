package dev.tickhost.portal.ui;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.ui.Widget.Part;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.Message;
import dev.tickhost.portal.value.Receivers;
import org.jspecify.annotations.Nullable;

/** Adds widgets. One with a receiver is shown to that player or team alone. */
public final class WidgetCreationFunctions {
    private final WidgetTree tree;

    public WidgetCreationFunctions(WidgetTree tree) {
        this.tree = tree;
    }

    /** Adds a panel that holds other widgets. */
    @ScriptFunction
    void addUIContainer(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.add(Widget.Type.CONTAINER, name, tree.root(), receiver).place(position, size, anchor);
    }

    /** Adds a panel, with all of its settings. */
    @ScriptFunction
    void addUIContainer(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As("UIWidget") Widget parent,
            boolean visible,
            double padding,
            Vec3 bgColor,
            double bgAlpha,
            @As("UIBgFill") EnumMember bgFill,
            @As("UIDepth") @Nullable EnumMember depth,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.add(Widget.Type.CONTAINER, name, parent, receiver)
                .place(position, size, anchor)
                .dress(visible, padding, bgFill, depth)
                .paint(Part.BACKGROUND, bgColor, bgAlpha);
    }

    /** Adds a text. */
    @ScriptFunction
    void addUIText(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            Message message,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.setLabel(tree.add(Widget.Type.TEXT, name, tree.root(), receiver).place(position, size, anchor), message);
    }

    /** Adds a text, with all of its settings. */
    @ScriptFunction
    void addUIText(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As("UIWidget") Widget parent,
            boolean visible,
            double padding,
            Vec3 bgColor,
            double bgAlpha,
            @As("UIBgFill") EnumMember bgFill,
            Message message,
            double textSize,
            Vec3 textColor,
            double textAlpha,
            @As("UIAnchor") EnumMember textAnchor,
            @As("UIDepth") @Nullable EnumMember depth,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        Widget text = tree.add(Widget.Type.TEXT, name, parent, receiver)
                .place(position, size, anchor)
                .dress(visible, padding, bgFill, depth)
                .paint(Part.BACKGROUND, bgColor, bgAlpha)
                .paint(Part.TEXT, textColor, textAlpha);
        text.textSize = textSize;
        text.textAnchor = textAnchor;
        tree.setLabel(text, message);
    }

    /** Adds a picture. */
    @ScriptFunction
    void addUIImage(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As("UIImageType") EnumMember imageType,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.add(Widget.Type.IMAGE, name, tree.root(), receiver).place(position, size, anchor).image = imageType;
    }

    /** Adds a picture, with all of its settings. */
    @ScriptFunction
    void addUIImage(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As("UIWidget") Widget parent,
            boolean visible,
            double padding,
            Vec3 bgColor,
            double bgAlpha,
            @As("UIBgFill") EnumMember bgFill,
            @As("UIImageType") EnumMember imageType,
            Vec3 imageColor,
            double imageAlpha,
            @As("UIDepth") @Nullable EnumMember depth,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.add(Widget.Type.IMAGE, name, parent, receiver)
                .place(position, size, anchor)
                .dress(visible, padding, bgFill, depth)
                .paint(Part.BACKGROUND, bgColor, bgAlpha)
                .paint(Part.IMAGE, imageColor, imageAlpha)
                .image = imageType;
    }

    /** Adds a picture of a gadget. */
    @ScriptFunction
    void addUIGadgetImage(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As("Gadgets") EnumMember gadget,
            @As("UIWidget") Widget parent,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.add(Widget.Type.IMAGE, name, parent, receiver).place(position, size, anchor).equipment = gadget;
    }

    /** Adds a picture of a weapon. Its attachments are not drawn. */
    @ScriptFunction
    void addUIWeaponImage(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As("Weapons") EnumMember weapon,
            @As("UIWidget") Widget parent,
            @As("WeaponPackage") @Nullable Object weaponPackage,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.add(Widget.Type.IMAGE, name, parent, receiver).place(position, size, anchor).equipment = weapon;
    }

    /** Adds a button, which raises OnPlayerUIButtonEvent. */
    @ScriptFunction
    void addUIButton(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.add(Widget.Type.BUTTON, name, tree.root(), receiver).place(position, size, anchor);
    }

    /** Adds a button, with all of its settings. */
    @ScriptFunction
    void addUIButton(
            String name,
            Vec3 position,
            Vec3 size,
            @As("UIAnchor") EnumMember anchor,
            @As("UIWidget") Widget parent,
            boolean visible,
            double padding,
            Vec3 bgColor,
            double bgAlpha,
            @As("UIBgFill") EnumMember bgFill,
            boolean buttonEnabled,
            Vec3 baseColor,
            double baseAlpha,
            Vec3 disabledColor,
            double disabledAlpha,
            Vec3 pressedColor,
            double pressedAlpha,
            Vec3 hoverColor,
            double hoverAlpha,
            Vec3 focusedColor,
            double focusedAlpha,
            @As("UIDepth") @Nullable EnumMember depth,
            @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        tree.add(Widget.Type.BUTTON, name, parent, receiver)
                .place(position, size, anchor)
                .dress(visible, padding, bgFill, depth)
                .paint(Part.BACKGROUND, bgColor, bgAlpha)
                .paint(Part.BASE, baseColor, baseAlpha)
                .paint(Part.DISABLED, disabledColor, disabledAlpha)
                .paint(Part.PRESSED, pressedColor, pressedAlpha)
                .paint(Part.HOVER, hoverColor, hoverAlpha)
                .paint(Part.FOCUSED, focusedColor, focusedAlpha)
                .enabled = buttonEnabled;
    }
}
