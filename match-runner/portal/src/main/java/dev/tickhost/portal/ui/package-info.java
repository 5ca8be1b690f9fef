/** The tree of widgets that scripts put on players' screens. */
package dev.tickhost.portal.ui;
