#include "core/download/download.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace hazemap {
namespace {

struct DownloadText {
    Q_DECLARE_TR_FUNCTIONS(DownloadText)
};

QString problemOf(const QNetworkReply& reply) {
    const QString host = reply.url().host();
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= 400) {
        return DownloadText::tr("%1 did not send the file (HTTP status %2).").arg(host, QString::number(status));
    }
    // Older versions of Qt report their own time limit as a cancellation.
    const bool wasSilent =
        reply.error() == QNetworkReply::TimeoutError || reply.error() == QNetworkReply::OperationCanceledError;
    return DownloadText::tr("Cannot download from %1 (%2). Check that you are online, and try again.")
        .arg(host, wasSilent ? DownloadText::tr("no answer") : reply.errorString());
}

} // namespace

QByteArray fetch(const Download& download, const ReadControl& control) {
    QEventLoop loop;
    QNetworkAccessManager network;
    QNetworkRequest request{QUrl(download.address)};
    request.setHeader(QNetworkRequest::UserAgentHeader, QStringLiteral("hazemap"));
    request.setTransferTimeout(static_cast<int>(download.longestSilence.count()));
    QNetworkReply* reply = network.get(request);

    QByteArray bytes;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, [&] {
        bytes += reply->readAll();
        if (bytes.size() > download.mostBytes) {
            loop.quit();
        } else {
            control.report(
                std::min(1.0, static_cast<double>(bytes.size()) / static_cast<double>(download.expectedBytes)));
        }
    });
    const std::stop_callback onStop(control.stop,
                                    [&loop] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    loop.exec();

    throwIfStopped(control.stop);
    if (bytes.size() > download.mostBytes) {
        throw UserError(
            DownloadText::tr("%1 sent far more than expected, so the download was stopped.").arg(reply->url().host()));
    }
    if (reply->error() != QNetworkReply::NoError) {
        throw UserError(problemOf(*reply));
    }
    return bytes;
}

} // namespace hazemap
