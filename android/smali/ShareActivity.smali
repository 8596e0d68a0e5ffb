# The app's entry in the share sheet. It shows nothing: it keeps the text and brings the game forward.

.class public final Lgames/sixteensoldiers/ShareActivity;
.super Landroid/app/Activity;

# Taken by src/platform/android/inbox.rs.
.field static text:Ljava/lang/CharSequence;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 2
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V

    invoke-direct {p0}, Lgames/sixteensoldiers/ShareActivity;->sharedText()Ljava/lang/CharSequence;
    move-result-object v0
    sput-object v0, Lgames/sixteensoldiers/ShareActivity;->text:Ljava/lang/CharSequence;

    new-instance v0, Landroid/content/Intent;
    const-class v1, Landroid/app/NativeActivity;
    invoke-direct {v0, p0, v1}, Landroid/content/Intent;-><init>(Landroid/content/Context;Ljava/lang/Class;)V
    # Intent.FLAG_ACTIVITY_NEW_TASK
    const v1, 0x10000000
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addFlags(I)Landroid/content/Intent;
    invoke-virtual {p0, v0}, Landroid/app/Activity;->startActivity(Landroid/content/Intent;)V
    invoke-virtual {p0}, Landroid/app/Activity;->finish()V
    return-void
.end method

# Empty if there is none. Any app may send the intent, and reading one that holds an unknown class throws.
.method private sharedText()Ljava/lang/CharSequence;
    .locals 2
    :read
    invoke-virtual {p0}, Landroid/app/Activity;->getIntent()Landroid/content/Intent;
    move-result-object v0
    const-string v1, "android.intent.extra.TEXT"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->getCharSequenceExtra(Ljava/lang/String;)Ljava/lang/CharSequence;
    move-result-object v0
    :was_read
    .catch Ljava/lang/RuntimeException; {:read .. :was_read} :unreadable
    if-eqz v0, :none
    return-object v0

    :unreadable
    move-exception v0
    :none
    const-string v0, ""
    return-object v0
.end method
