#pragma once

#include <QStringList>

#include <stdexcept>

namespace hazemap {

/// Something that the user can put right. The message is translated, plain text, and names the cause.
class UserError : public std::runtime_error {
public:
    explicit UserError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// The input has more than one plausible reading, or none without help; the setting `option` decides.
class AmbiguousInput : public UserError {
public:
    AmbiguousInput(const QString& message, QString settingKey, QStringList plausibleValues = {})
        : UserError(message), option(std::move(settingKey)), choices(std::move(plausibleValues)) {}

    QString option;
    QStringList choices;
};

/// Work was stopped on request. Not a failure, and never shown as one.
class Cancelled : public std::exception {};

} // namespace hazemap
