"""The Bot API methods that the server knows. To add one, write its function and list it here."""

from demo.botapi.methods import account, editing, membership, receiving, sending
from demo.botapi.parameters import Method

METHODS = {
    "getMe": Method(account.get_me),
    "setMyCommands": Method(account.set_my_commands),
    "deleteMyCommands": Method(account.delete_my_commands),
    "getChat": Method(membership.get_chat),
    "getChatMember": Method(membership.get_chat_member),
    "getChatAdministrators": Method(membership.get_chat_administrators),
    "pinChatMessage": Method(membership.pin_chat_message),
    "unpinChatMessage": Method(membership.unpin_chat_message),
    "getUpdates": Method(receiving.get_updates),
    "setWebhook": Method(receiving.set_webhook),
    "deleteWebhook": Method(receiving.delete_webhook),
    "getWebhookInfo": Method(receiving.get_webhook_info),
    "getFile": Method(receiving.get_file),
    "sendMessage": Method(sending.send_message),
    "sendPhoto": Method(sending.send_photo),
    "sendDocument": Method(sending.send_document),
    "sendChatAction": Method(sending.send_chat_action),
    "answerCallbackQuery": Method(sending.answer_callback_query),
    "editMessageText": Method(editing.edit_message_text),
    "editMessageCaption": Method(editing.edit_message_caption),
    "editMessageMedia": Method(editing.edit_message_media),
    "editMessageReplyMarkup": Method(editing.edit_message_reply_markup),
    "deleteMessage": Method(editing.delete_message),
}
