/** Works out what each file of an upload is, and reads the JSON ones. */
package dev.tickhost.experience.content;
