package dev.tickhost.api.web;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.net.SocketException;

/** Makes a connection that its client resets look like one that it closed, which is no fault and worth no log line. */
final class QuietResets extends ChannelInboundHandlerAdapter {
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        if (failure instanceof SocketException) {
            var _ = context.close();
        } else {
            context.fireExceptionCaught(failure);
        }
    }
}
