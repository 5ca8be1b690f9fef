/** 60 Hz: a creator's request, the qualifying match's evidence, and an administrator's decision. */
package dev.tickhost.api.grants;
