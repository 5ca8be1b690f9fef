/** Delivery of phases and events to the script. */
package dev.tickhost.easel.hook;
