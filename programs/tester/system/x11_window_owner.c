// This is the one request that we need of libXRes, whose header school machines do not have.
#include "tester/system/x11_window_owner.h"

#include <X11/Xlibint.h>
#include <X11/extensions/XResproto.h>

int x11_owner_extension(Display *display) {
    int opcode, first_event, first_error;
    return XQueryExtension(display, XRES_NAME, &opcode, &first_event, &first_error) ? opcode : 0;
}

pid_t x11_window_owner(Display *display, int extension, Window window) {
    struct query {
        xXResQueryClientIdsReq head;
        xXResClientIdSpec wanted;
    };
    struct {
        xXResClientIdValue head;
        CARD32 pid;
    } answer = {0};

    LockDisplay(display);
    struct query *query = _XGetRequest(display, (CARD8)extension, sizeof *query);
    query->head.XResReqType = X_XResQueryClientIds;
    query->head.numSpecs = 1;
    query->wanted = (xXResClientIdSpec){(CARD32)window, X_XResLocalClientPIDMask};
    xReply reply;
    if (_XReply(display, &reply, 0, xFalse)) {
        if (reply.generic.length == sizeof answer / sizeof(CARD32)) {
            _XRead(display, (char *)&answer, sizeof answer);
        } else {
            _XEatDataWords(display, reply.generic.length);
        }
    }
    UnlockDisplay(display);
    return (pid_t)answer.pid;
}
