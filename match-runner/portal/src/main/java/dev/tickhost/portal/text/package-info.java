/** An experience's strings, and the messages that scripts make of them. */
package dev.tickhost.portal.text;
