package dev.tickhost.api.live;

/** What one kind of connection says and hears. */
interface Conversation {
    /** Called on an event loop for each text message, so it must not block. */
    void receive(String text);

    /** Called once, on the connection's own thread. Returns when the socket is no longer open. */
    void speak();

    /** Called once, however the connection ended. It must not block. */
    void release();
}
