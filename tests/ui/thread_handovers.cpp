// Qt is not built with the thread sanitizer, which therefore cannot see that a queued call or a pool's task comes after
// its posting. The linker routes those calls through here (see CMakeLists.txt), where that order is declared.

#include <QCoreApplication>
#include <QThreadPool>

// The names are those of Qt 6.4.
#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
#define START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define WAIT "_ZN11QThreadPool11waitForDoneEi"

void acquire(void* token) asm("__tsan_acquire");
void release(void* token) asm("__tsan_release");

bool realInvoke(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*) asm("__real_" INVOKE);
bool invoke(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE);
void start(QThreadPool*, std::function<void()>, int) asm("__wrap_" START);
bool realWait(QThreadPool*, int) asm("__real_" WAIT);
bool wait(QThreadPool*, int) asm("__wrap_" WAIT);

namespace {

class CallWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() == QEvent::MetaCall) {
            acquire(receiver);
        }
        return false;
    }
};

class PoolTask : public QRunnable {
public:
    PoolTask(QThreadPool* pool, std::function<void()> work) : pool_(pool), work_(std::move(work)) {}

    void run() override {
        acquire(this);
        std::exchange(work_, nullptr)();
        release(pool_);
    }

private:
    QThreadPool* pool_;
    std::function<void()> work_;
};

void watchCalls() {
    qApp->installEventFilter(new CallWatcher(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchCalls)

bool invoke(QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type, void* result) {
    call->ref(); // It is never freed, since Qt counts its references unseen.
    release(receiver);
    return realInvoke(receiver, call, type, result);
}

void start(QThreadPool* pool, std::function<void()> work, int priority) {
    auto* task = new PoolTask(pool, std::move(work));
    release(task);
    pool->start(task, priority);
}

bool wait(QThreadPool* pool, int milliseconds) {
    const bool done = realWait(pool, milliseconds);
    acquire(pool);
    return done;
}

/// What Qt does under its own locks is hidden too.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Gui.so\n"
           "called_from_lib:libQt6Widgets.so\n"
           "called_from_lib:libQt6Test.so\n";
}
