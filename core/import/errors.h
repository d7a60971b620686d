#pragma once

#include <QStringList>

#include <stdexcept>
#include <stop_token>

namespace hazemap {

/// Something that the user can put right. The message is translated, plain text, and names the cause.
class UserError : public std::runtime_error {
public:
    explicit UserError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// A setting or an option that is wrong whatever the data holds.
class UsageError : public UserError {
public:
    using UserError::UserError;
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

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

} // namespace hazemap
