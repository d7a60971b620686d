#pragma once

#include <QTcpServer>
#include <QTcpSocket>

#include <functional>

namespace hazemap::test {

/// A web server on this machine, which runs in the calling thread's event loop.
class LoopbackServer {
public:
    LoopbackServer() {
        if (!server_.listen(QHostAddress::LocalHost)) {
            qFatal("Cannot listen on the loopback address.");
        }
        QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) {
                    requests << QString::fromUtf8(socket->readAll()).section(u' ', 1, 1);
                    answer(*socket);
                }
            });
        });
    }

    QString address() const { return QStringLiteral("http://127.0.0.1:%1/").arg(server_.serverPort()); }

    /// Answers with these bytes, then hangs up.
    void send(const QByteArray& response) {
        answer = [response](QTcpSocket& socket) {
            socket.write(response);
            socket.disconnectFromHost();
        };
    }

    static QByteArray ok(const QByteArray& body) {
        return "HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    std::function<void(QTcpSocket&)> answer = [](QTcpSocket&) {};
    QStringList requests; ///< The paths asked for.

private:
    QTcpServer server_;
};

} // namespace hazemap::test
